op: dot
dtypes: [float32, bfloat16, complex64, int32]
inputs:
  x: {shape: "*a k"}
  y: {shape: "*b k n"}
dims:
  a: {rank: [0, 2], max: 17}
  b: {rank: [0, 1], max: 5}
  k: {max: 300}
  n: {max: 33}
impl:
  numpy: np.dot(x, y)
  jax: jnp.dot(x, y)
