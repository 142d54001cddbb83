# Divides in float64, which is inexact above 2^53.
op: planted_divide_through_float
dtypes: [int64]
inputs:
  x: {shape: "*s"}
  y: {shape: "*s", min: 1, max: 1000}
impl:
  numpy: x // y
  jax: jnp.floor(x.astype('float64') / y).astype(dtype)
