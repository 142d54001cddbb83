op: vecdot
dtypes: [float32, bfloat16, complex64, int32]
inputs:
  x: {shape: "#*batch k"}
  y: {shape: "#*batch k"}
impl:
  numpy: np.vecdot(x, y)
  jax: jnp.vecdot(x, y)
