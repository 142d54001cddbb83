op: scipy_svd
extends: _single.yaml
impl:
  numpy: scipy.linalg.svd(a, False)
  jax: jax.scipy.linalg.svd(a, False)
output:
  compare: (matrices.product(*out), out[1][None])
