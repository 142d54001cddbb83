op: cholesky_of_a_triangle
extends: _single.yaml
inputs:
  a: {shape: n n, min: -1e6, max: 1e6, prepare: matrices.positive_definite(a)}
attrs:
  lower: {choice: [false, true]}
impl:
  numpy: np.linalg.cholesky(a, upper=not lower)
  jax: jax.scipy.linalg.cholesky(jnp.tril(a) if lower else jnp.triu(a), lower)
