op: iota
extends: _move.yaml
dtypes: [floats, complex, ints]
inputs:
  x: {shape: "*s"}
  keep: {shape: "*s", dtype: bool}
dims:
  s: {rank: [1, 8]}
attrs:
  axis: {axis: x}
impl:
  numpy: np.where(keep, x, np.indices(s)[axis].astype(dtype))
  jax: lax.select(keep, x, lax.broadcasted_iota(dtype, s, axis))
