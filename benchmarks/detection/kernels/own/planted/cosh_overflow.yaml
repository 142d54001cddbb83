# exp overflows between 88.73 and 89.41, where cosh is still finite.
op: planted_cosh_overflow
dtypes: [float32]
inputs:
  x: {min: -100, max: 100}
impl:
  numpy: np.cosh(x)
  jax: 0.5 * jnp.exp(x) + 0.5 * jnp.exp(-x)
