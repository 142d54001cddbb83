# The series used below 0.15 is a term or two short for float64.
op: planted_sinc_series
dtypes: [float64]
inputs:
  x: {min: -3, max: 3}
impl:
  numpy: np.sinc(x / np.pi)
  jax: jnp.where(jnp.abs(x) < 0.15, 1 - x ** 2 / 6 + x ** 4 / 120 - x ** 6 / 5040, jnp.sin(x) / x)
