# The squares overflow and underflow long before the result does.
op: planted_hypot
dtypes: [float64]
inputs:
  x: {shape: "*s", finite: true}
  y: {shape: "*s", finite: true}
impl:
  numpy: np.hypot(x, y)
  jax: jnp.sqrt(x * x + y * y)
