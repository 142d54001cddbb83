op: cholesky_solve
extends: _positive_definite.yaml
inputs:
  b: {shape: "*batch n k", min: -1e6, max: 1e6}
dims:
  k: {max: 130}
skip:
  grad: JAX reads one triangle of the matrix, so its derivative is a convention
impl:
  numpy: np.linalg.solve(a, b)
  jax: jax.scipy.linalg.cho_solve(jax.scipy.linalg.cho_factor(a), b)
