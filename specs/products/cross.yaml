op: cross
dtypes: [float32, bfloat16, complex64, int32]
inputs:
  x: {shape: "#*batch 3"}
  y: {shape: "#*batch 3"}
impl:
  numpy: np.roll(x, -1, -1) * np.roll(y, 1, -1) - np.roll(x, 1, -1) * np.roll(y, -1, -1)
  jax: jnp.cross(x, y)
