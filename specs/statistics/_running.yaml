extends: _sample.yaml
dims:
  s: {rank: [1, 4], max: 300}
output:
  accumulator: dtype
