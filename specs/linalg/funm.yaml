# Parlett's recurrence divides by the differences of the eigenvalues, as JAX warns, so they are kept apart.
op: funm
extends: _single.yaml
inputs:
  a: {shape: n n, min: -0.1, max: 0.1, prepare: matrices.hermitian(a) / n + np.diag(np.arange(n))}
dims:
  n: {min: 1, max: 9}
impl:
  numpy: matrices.of_eigenvalues(np.sin, a)
  jax: jax.scipy.linalg.funm(a, jnp.sin)
