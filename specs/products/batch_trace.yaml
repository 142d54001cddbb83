op: batch_trace
dtypes: [float32, complex64]
inputs:
  x: {shape: "*s"}
dims:
  s: {rank: [2, 4], max: 33}
attrs:
  offset: {int: [-3, 3]}
impl:
  numpy: np.linalg.trace(x, offset=offset)
  jax: jnp.linalg.trace(x, offset=offset)
