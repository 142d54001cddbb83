op: toeplitz
extends: _from_a_vector.yaml
inputs:
  y: {shape: "m"}
dims:
  m: {min: 1, max: 65}
impl:
  numpy: scipy.linalg.toeplitz(x, y)
  jax: jax.scipy.linalg.toeplitz(x, y)
