op: hessenberg
extends: schur.yaml
impl:
  numpy: scipy.linalg.hessenberg(a, calc_q=True)
  jax: jax.scipy.linalg.hessenberg(a, calc_q=True)
output:
  compare: (out[1] @ out[0] @ matrices.adjoint(out[1]), matrices.adjoint(out[1]) @ out[1], np.tril(out[0], -2))
