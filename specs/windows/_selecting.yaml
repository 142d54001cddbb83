imports: [windows]
dtypes: [floats]
inputs:
  x: {shape: "*s", finite: true}  # no element is the maximum beside a NaN, and padding ties with -inf
dims:
  s: {rank: [1, 3], max: 130}
attrs:
  window: {int: [1, 4], per: s}
  stride: {int: [1, 3], per: s}
  padding: {choice: [VALID, SAME]}
