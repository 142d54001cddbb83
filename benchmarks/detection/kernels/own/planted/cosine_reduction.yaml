# Reduces the argument with 2 pi written to ten digits.
op: planted_cosine_reduction
dtypes: [float64]
inputs:
  x: {min: -100, max: 100}
impl:
  numpy: np.cos(x)
  jax: jnp.cos(x - jnp.rint(x / 6.283185307) * 6.283185307)
