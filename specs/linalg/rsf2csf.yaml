op: rsf2csf
extends: _single.yaml
dtypes: [float32, float64]
impl:
  numpy: scipy.linalg.rsf2csf(*scipy.linalg.schur(a))
  jax: jax.scipy.linalg.rsf2csf(*jax.scipy.linalg.schur(a))
output:
  compare: (out[1] @ out[0] @ matrices.adjoint(out[1]), matrices.adjoint(out[1]) @ out[1], np.tril(out[0], -1))
