extends: _layer.yaml
inputs:
  q: {shape: b t heads*shared d, min: -10, max: 10}
  k: {shape: b u heads d, min: -10, max: 10}
  v: {shape: b u heads d, min: -1000, max: 1000}
dims:
  b: {max: 2}
  heads: {min: 1, max: 3}
  t: {max: 130}
  u: {min: 1, max: 130}
  d: {min: 1, max: 65}
attrs:
  shared: {choice: [1, 2]}
