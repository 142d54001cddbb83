op: packbits
dtypes: [bool, uint8, int32]
inputs:
  x: {shape: "*s"}
dims:
  s: {rank: [1, 4]}
attrs:
  axis: {int: [-len(s), len(s) - 1]}
  order: {choice: [big, little]}
impl:
  numpy: np.packbits(x, axis, bitorder=order)
  jax: jnp.packbits(x, axis, bitorder=order)
output:
  dtype: uint8
tolerance: exact
