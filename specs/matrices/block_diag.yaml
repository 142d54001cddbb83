op: block_diag
extends: _from_a_vector.yaml
inputs:
  y: {shape: "m k"}
dims:
  m: {max: 9}
  k: {max: 9}
impl:
  numpy: scipy.linalg.block_diag(x, y, x)
  jax: jax.scipy.linalg.block_diag(x, y, x)
