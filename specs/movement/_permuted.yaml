extends: _move.yaml
attrs:
  keys: {int: [0, 99], per: s}  # their order is the permutation
