extends: _matrix.yaml
inputs:
  a: {shape: "*batch n n", finite: true, min: -1e300, max: 1e300}
dims:
  batch: {rank: [0, 2], max: 3}
  n: {max: 130}
