op: trace
dtypes: [float32, bfloat16, complex64, int32]
inputs:
  x: {shape: "*s"}
dims:
  s: {rank: [2, 4], max: 130}
attrs:
  offset: {int: [-3, 3]}
impl:
  numpy: np.diagonal(x, offset, 0, -1).sum(-1, x.dtype)
  jax: jnp.trace(x, offset, 0, -1)
