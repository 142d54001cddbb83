# A value equal to an edge goes into the bucket below.
op: planted_bucket_ties
dtypes: [float32]
inputs:
  x: {shape: "n", min: -10, max: 10}
impl:
  numpy: np.searchsorted(np.array([-5, -2, 1, 3, 8]), x, side='right')
  jax: (x[:, None] > jnp.array([-5, -2, 1, 3, 8], dtype)).sum(-1)
