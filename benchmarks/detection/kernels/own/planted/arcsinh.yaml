# The logarithm cancels for large negative arguments.
op: planted_arcsinh
dtypes: [float64]
inputs:
  x: {min: -1000000, max: 1000000}
impl:
  numpy: np.arcsinh(x)
  jax: jnp.where(jnp.abs(x) < 1, jnp.arcsinh(x), jnp.log(x + jnp.sqrt(x * x + 1)))
