op: solve_triangular
extends: _single.yaml
inputs:
  a: {shape: n n, min: -1e6, max: 1e6, prepare: matrices.dominant(a)}
  b: {shape: "n k", min: -1e6, max: 1e6}
dims:
  k: {min: 1, max: 17}
attrs:
  trans: {choice: [0, 1, 2]}
  lower: {choice: [false, true]}
  unit: {choice: [false, true]}
impl:
  numpy: matrices.solve_triangular(a, b, True, lower, trans > 0, trans == 2, unit)
  jax: jax.scipy.linalg.solve_triangular(a, b, trans, lower, unit)
