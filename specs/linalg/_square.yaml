extends: _matrix.yaml
inputs:
  a: {shape: "*batch n n", min: -matrices.most(dtype), max: matrices.most(dtype)}
dims:
  batch: {rank: [0, 2], max: 3}
  n: {max: 130}
