# A tree of products against a running one, over thousands of factors near 1.
op: sound_cumulative_product
dtypes: [float32]
inputs:
  x: {shape: "n", min: 0.98, max: 1.02}
dims:
  n: {min: 1, max: 3000}
impl:
  numpy: np.cumprod(x)
  jax: lax.associative_scan(jnp.multiply, x)
