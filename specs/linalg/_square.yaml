extends: _matrix.yaml
inputs:
  a: {shape: "*batch n n", finite: true}
dims:
  batch: {rank: [0, 2], max: 3}
  n: {max: 130}
