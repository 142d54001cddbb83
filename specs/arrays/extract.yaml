op: extract
extends: _array.yaml
inputs:
  mask: {shape: "*s", dtype: bool}
dims:
  s: {rank: [1, 2], max: 33}
attrs:
  size: {int: [0, "int(np.prod(s))"]}
impl:
  numpy: editing.sized(x[mask], size, 1)
  jax: jnp.extract(mask, x, size=size, fill_value=dtype.type(1))
