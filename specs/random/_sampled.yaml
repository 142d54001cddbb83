extends: _keyed.yaml
attrs:
  rows: {int: [1, 9]}
  columns: {int: [0, 600]}
