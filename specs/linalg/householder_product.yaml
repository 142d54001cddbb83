op: householder_product
extends: _square.yaml
inputs:
  a: {shape: "*batch n+extra n", min: -1, max: 1}
  taus: {shape: "*batch k", min: 0, max: 2}
dims:
  n: {max: 17}
  extra: {max: 17}
  k: {max: n}
impl:
  numpy: matrices.reflections(a, taus)
  jax: lax.linalg.householder_product(a, taus)
examples:
  - inputs: {a: [[7], [1]], taus: [1]}
    expected: [[0], [-1]]
