op: vector_norm_over_axes
dtypes: [float32, float64, complex64]
inputs:
  x: {shape: "*s"}
dims:
  s: {rank: [2, 4], max: 65}
attrs:
  keepdims: {choice: [false, true]}
impl:
  numpy: np.sqrt((np.abs(x) ** 2).sum((0, -1), keepdims=keepdims))
  jax: jnp.linalg.vector_norm(x, axis=(0, -1), keepdims=keepdims)
