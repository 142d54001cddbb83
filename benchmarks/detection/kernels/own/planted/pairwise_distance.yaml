# Expands the square, which cancels for points that are close together.
op: planted_pairwise_distance
dtypes: [float32]
inputs:
  x: {shape: "*batch n", min: -100, max: 100}
  y: {shape: "*batch n", min: -100, max: 100}
dims:
  n: {min: 1, max: 64}
impl:
  numpy: np.sqrt(((x - y) ** 2).sum(-1))
  jax: jnp.sqrt(jnp.maximum((x * x).sum(-1) + (y * y).sum(-1) - 2 * (x * y).sum(-1), 0))
