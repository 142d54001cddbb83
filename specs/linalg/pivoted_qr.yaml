op: pivoted_qr
extends: _single.yaml
impl:
  numpy: scipy.linalg.qr(a, pivoting=True)
  jax: jax.scipy.linalg.qr(a, pivoting=True)
output:
  compare: ((out[0] @ out[1])[:, np.argsort(out[2])], matrices.adjoint(out[0]) @ out[0], np.tril(out[1], -1))
