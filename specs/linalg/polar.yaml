op: polar
extends: _single.yaml
inputs:
  a: {shape: n n, min: -1e6, max: 1e6, prepare: matrices.full_rank(a)}
attrs:
  method: {choice: [qdwh, svd]}
impl:
  numpy: ((svd := np.linalg.svd(a))[0] @ svd[2], (matrices.adjoint(svd[2]) * svd[1]) @ svd[2])
  jax: jax.scipy.linalg.polar(a, method=method)
