op: kron
dtypes: [float32, bfloat16, complex64, int32]
inputs:
  x: {shape: "*a"}
  y: {shape: "*b"}
dims:
  a: {rank: [1, 3], max: 5}
  b: {rank: [1, 2], max: 9}
impl:
  numpy: np.kron(x, y)
  jax: jnp.kron(x, y)
