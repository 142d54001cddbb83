extends: _kernel.yaml
inputs:
  x: {shape: b t n}
  gain: {shape: n, finite: true}
  bias: {shape: n, finite: true}
dims:
  b: {min: 1, max: 2}
  t: {min: 1, max: 20}
  n: {min: 1, max: 4200}  # a row of over 4,096 takes two blocks
attrs:
  eps: {choice: [1e-5, 1e-3]}
