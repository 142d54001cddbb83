extends: _layer.yaml
inputs:
  x: {shape: "*s", finite: true}  # a filter multiplies distant pixels by 0, or skips them
dims:
  s: {rank: [1, 3], min: 1, max: 65}
attrs:
  shape: {int: [1, 2 * np.array(s) + 1], per: s}
