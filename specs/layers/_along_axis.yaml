extends: _layer.yaml
inputs:
  x: {shape: "*s"}
dims:
  s: {rank: [1, 8], min: 1}
attrs:
  axis: {int: [-len(s), len(s) - 1]}
