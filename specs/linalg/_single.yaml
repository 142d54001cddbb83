extends: _matrix.yaml
inputs:
  a: {shape: n n, min: -1e6, max: 1e6}
dims:
  n: {min: 1, max: 33}
