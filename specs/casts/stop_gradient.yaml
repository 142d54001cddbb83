op: stop_gradient
aliases: [StopGradient]
dtypes: [floats, complex, float8]
inputs:
  x: {}
impl:
  numpy: x
  jax: lax.stop_gradient(x)
tolerance: exact
skip: {grad: its derivative is zero by definition}
