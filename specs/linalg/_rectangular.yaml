extends: _square.yaml
inputs:
  a: {shape: "*batch m n", finite: true}
dims:
  m: {max: 130}
