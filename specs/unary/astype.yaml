op: astype
dtypes: [float32, int8, bool]
inputs:
  x: {min: -128, max: 127}
attrs:
  to: {dtype: [float32, float16, int32, bool]}
impl:
  numpy: x.astype(to)
  jax: jnp.astype(x, to)
output:
  dtype: to
tolerance: exact
skip:
  grad: JAX takes the derivative of a rounding to be 1
