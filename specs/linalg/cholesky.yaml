op: cholesky
aliases: [Cholesky]
extends: _positive_definite.yaml
attrs:
  upper: {choice: [false, true]}
impl:
  numpy: matrices.adjoint(np.linalg.cholesky(a)) if upper else np.linalg.cholesky(a)
  jax: jnp.linalg.cholesky(a, upper=upper)
