op: batch_matvec
dtypes: [float32, bfloat16, complex64, int32]
inputs:
  x: {shape: "#*batch m k"}
  y: {shape: "#*batch k"}
impl:
  numpy: (x @ y[..., None])[..., 0]
  jax: jnp.matvec(x, y)
