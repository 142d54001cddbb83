# The residual is shifted by the size of the matrix, which is what its error is relative to.
op: eig
extends: _single.yaml
impl:
  numpy: tuple(part + 0j for part in np.linalg.eig(a))
  jax: tuple(jnp.linalg.eig(a))
output:
  compare: ((out[1] * out[0] - a @ out[1]) + np.abs(a).max() * n, (np.abs(out[1]) ** 2).sum(0)[None])
