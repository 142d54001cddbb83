# Pads an odd length with 0 in place of minus infinity.
op: planted_max_pool_padding
dtypes: [bfloat16]
inputs:
  x: {shape: "n", min: -100, max: 100}
dims:
  n: {min: 1}
impl:
  numpy: np.maximum.reduceat(x, np.arange(0, n, 2))
  jax: jnp.pad(x, (0, n % 2)).reshape(-1, 2).max(-1)
