op: cholesky
aliases: [Cholesky]
extends: _positive_definite.yaml
attrs:
  upper: {choice: [false, true]}
impl:
  numpy: np.linalg.cholesky(matrices.hermitian(a), upper=upper)  # JAX documents that it symmetrizes the matrix
  jax: jnp.linalg.cholesky(a, upper=upper)
