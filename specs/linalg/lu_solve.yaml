op: lu_solve
extends: _single.yaml
inputs:
  a: {shape: n n, min: -1e6, max: 1e6, prepare: matrices.full_rank(a)}
  b: {shape: "n k", min: -1e6, max: 1e6}
dims:
  k: {min: 1, max: 17}
attrs:
  trans: {choice: [0, 1, 2]}
impl:
  numpy: np.linalg.solve((a, a.T, a.conj().T)[trans], b)
  jax: jax.scipy.linalg.lu_solve(jax.scipy.linalg.lu_factor(a), b, trans)
