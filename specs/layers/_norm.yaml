extends: _layer.yaml
inputs:
  x: {shape: "*batch n"}
  gain: {shape: n, finite: true}
dims:
  n: {min: 1}
attrs:
  eps: {choice: [1e-3, 1e-5]}
