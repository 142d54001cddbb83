op: solve_assuming
extends: _single.yaml
inputs:
  a: {shape: n n, min: -1e6, max: 1e6, prepare: matrices.positive_definite(a)}
  b: {shape: "n k", min: -1e6, max: 1e6}
dims:
  k: {min: 1, max: 17}
attrs:
  kind: {choice: [pos, gen, her]}
impl:
  numpy: np.linalg.solve(matrices.hermitian(a), b)
  jax: jax.scipy.linalg.solve(a / 2 + a.conj().T / 2, b, assume_a=kind)
