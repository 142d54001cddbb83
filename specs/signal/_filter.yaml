# Either operand may be the kernel, which padding may or may not multiply, so both are finite.
imports: [filtering]
dtypes: [float32, float64, complex64]
inputs:
  x: {shape: "*s", finite: true}
  y: {shape: "*k", finite: true}
dims:
  s: {rank: [1, 2], min: 1, max: 33}
  k: {rank: len(s), min: 1, max: s}
attrs:
  mode: {choice: [full, same, valid]}
