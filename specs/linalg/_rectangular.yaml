extends: _square.yaml
inputs:
  a: {shape: "*batch m n", finite: true, min: -1e300, max: 1e300}
dims:
  m: {max: 130}
