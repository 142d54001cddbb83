# Adds pairs of products in int16, which saturates for large operands.
op: planted_quantised_dot
dtypes: [int8]
inputs:
  x: {shape: "n 2", dtype: uint8}
  y: {shape: "n 2"}
dims:
  n: {min: 0, max: 1000}
impl:
  numpy: (x.astype('int64') * y.astype('int64')).sum()
  jax: jnp.clip((x.astype('int32') * y.astype('int32')).sum(-1), -32768, 32767).sum()
