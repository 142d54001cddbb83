extends: _array.yaml
dims:
  s: {rank: [1, 4], max: 130}
attrs:
  axis: {int: [-len(s), len(s) - 1]}
