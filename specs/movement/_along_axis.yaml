extends: _move.yaml
dims:
  s: {rank: [1, 8]}
attrs:
  axis: {int: [-len(s), len(s) - 1]}
