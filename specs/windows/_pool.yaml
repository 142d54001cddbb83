imports: [windows, pooling]
dtypes: [floats]
inputs:
  x: {shape: "n *s c"}
dims:
  s: {rank: [1, 3], max: 70}
  n: {max: 9}
  c: {max: 130}
attrs:
  window: {int: [1, 4], per: s}
  stride: {int: [1, 3], per: s}
  padding: {choice: [VALID, SAME]}
