extends: _square.yaml
inputs:
  a: {shape: "*batch n n", min: -1e6, max: 1e6, prepare: matrices.positive_definite(a)}
