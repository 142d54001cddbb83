extends: _array.yaml
dims:
  s: {rank: [2, 4], max: 130}
