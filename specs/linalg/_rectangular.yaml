extends: _square.yaml
inputs:
  a: {shape: "*batch m n", min: -matrices.most(dtype), max: matrices.most(dtype)}
dims:
  m: {max: 130}
