extends: _polynomial.yaml
inputs:
  q: {shape: "n", finite: true}
dims:
  n: {min: 1, max: 17}
