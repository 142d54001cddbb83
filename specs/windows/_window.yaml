imports: [windows]
dtypes: [floats, ints]
inputs:
  x: {shape: "*s"}
dims:
  s: {rank: [1, 4], max: 300}
attrs:
  window: {int: [1, 5], per: s}
  stride: {int: [1, 3], per: s}
  padding: {choice: [VALID, SAME, null]}  # null pads by lo and hi
  lo: {int: [0, 2], per: s}
  hi: {int: [0, 2], per: s}
