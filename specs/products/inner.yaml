op: inner
dtypes: [float32, bfloat16, complex64, int32]
inputs:
  x: {shape: "*a k"}
  y: {shape: "*b k"}
dims:
  a: {rank: [0, 2], max: 17}
  b: {rank: [0, 2], max: 17}
  k: {max: 300}
impl:
  numpy: np.inner(x, y)
  jax: jnp.inner(x, y)
