extends: _volumes.yaml
dims:
  s: {rank: 2, min: 2, max: 33}
  batch: {rank: [0, 1], max: 3}
attrs:
  norm: {choice: [backward, ortho, forward]}
