op: vecmat
dtypes: [float32, bfloat16, complex64, int32]
inputs:
  x: {shape: "#*batch k"}
  y: {shape: "#*batch k n"}
impl:
  numpy: (x.conj()[..., None, :] @ y)[..., 0, :]
  jax: jnp.vecmat(x, y)
