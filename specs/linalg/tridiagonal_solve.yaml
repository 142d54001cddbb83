op: tridiagonal_solve
aliases: [TridiagonalSolve]
extends: _square.yaml
inputs:
  a: {shape: "*batch n", min: -100, max: 100, prepare: "a + np.where(a.real < 0, -3, 3)"}  # a dominant diagonal
  below: {shape: "*batch n", min: -1, max: 1, prepare: below * (np.arange(n) > 0)}
  above: {shape: "*batch n", min: -1, max: 1, prepare: above * (np.arange(n) < n - 1)}
  b: {shape: "*batch n k", min: -matrices.most(dtype), max: matrices.most(dtype)}
dims:
  k: {max: 33}
impl:
  numpy: np.linalg.solve(matrices.tridiagonal(below, a, above), b)
  jax: lax.linalg.tridiagonal_solve(below, a, above, b)
