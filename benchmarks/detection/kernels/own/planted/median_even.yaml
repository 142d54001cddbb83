# Takes the upper middle value of an even count.
op: planted_median_even
dtypes: [float32]
inputs:
  x: {shape: "n", min: -1000, max: 1000}
dims:
  n: {min: 1}
impl:
  numpy: np.median(x)
  jax: jnp.sort(x)[n // 2]
