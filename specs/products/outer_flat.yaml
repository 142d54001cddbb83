op: outer_flat
dtypes: [float32, bfloat16, complex64, int32]
inputs:
  x: {shape: "*a"}
  y: {shape: "*b"}
dims:
  a: {rank: [0, 2], max: 17}
  b: {rank: [0, 2], max: 17}
impl:
  numpy: np.outer(x, y)
  jax: jnp.outer(x, y)
