op: schur
extends: _matrix.yaml
inputs:
  a: {shape: n n, min: -matrices.most(dtype), max: matrices.most(dtype)}
dims:
  n: {min: 1, max: 65}
impl:
  numpy: scipy.linalg.schur(a)
  jax: tuple(lax.linalg.schur(a))
output:
  compare: (out[1] @ out[0] @ matrices.adjoint(out[1]), matrices.adjoint(out[1]) @ out[1], np.tril(out[0], -1 - (dtype.kind == "f")))
