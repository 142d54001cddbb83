# The sum of squares is rounded to float16 before the root, so norms of 256 and up overflow.
op: planted_half_norm
dtypes: [float16]
inputs:
  x: {shape: "*batch n", min: 1, max: 100}
dims:
  n: {min: 1, max: 512}
impl:
  numpy: np.hypot.reduce(x, -1)
  jax: jnp.sqrt((x.astype('float32') ** 2).sum(-1).astype(dtype))
