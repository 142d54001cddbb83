op: complex_schur
extends: _single.yaml
impl:
  numpy: scipy.linalg.schur(a, "complex")
  jax: jax.scipy.linalg.schur(a, "complex")
output:
  compare: (out[1] @ out[0] @ matrices.adjoint(out[1]), matrices.adjoint(out[1]) @ out[1], np.tril(out[0], -1))
