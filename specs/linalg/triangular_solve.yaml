op: triangular_solve
aliases: [MatrixTriangularSolve]
extends: _square.yaml
dtypes: [floats, complex]
inputs:
  a: {shape: "*batch n n", min: -1e6, max: 1e6, prepare: matrices.dominant(a)}
  b: {shape: "*batch (k,n)[left] (n,k)[left]", min: -matrices.most(dtype), max: matrices.most(dtype)}
dims:
  k: {max: 300}
attrs:
  left: {choice: [true, false]}
  lower: {choice: [true, false]}
  transpose: {choice: [false, true]}
  conjugate: {choice: [false, true]}
  unit: {choice: [false, true]}
impl:
  numpy: matrices.solve_triangular(a, b, left, lower, transpose, conjugate, unit)
  jax: >-
    lax.linalg.triangular_solve(a, b, left_side=left, lower=lower, transpose_a=transpose, conjugate_a=conjugate,
    unit_diagonal=unit)
examples:
  - inputs: {a: [[2, 9], [1, 4]], b: [[2], [9]]}
    expected: [[1], [2]]
