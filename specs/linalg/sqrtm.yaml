op: sqrtm
extends: _single.yaml
inputs:
  a: {shape: n n, min: -1e6, max: 1e6, prepare: matrices.positive_definite(a)}
impl:
  numpy: matrices.of_eigenvalues(np.sqrt, a) + 0j
  jax: jax.scipy.linalg.sqrtm(a)
