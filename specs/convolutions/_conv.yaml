imports: [convolving]
dtypes: [floats, complex, ints]
inputs:
  x: {shape: "n ci *s"}
  w: {shape: "co ci *k", finite: true}  # a kernel may skip the padding, or multiply by it
dims:
  n: {max: 3}
  ci: {min: 1, max: 65}
  co: {min: 1, max: 65}
  s: {rank: [1, 3], min: 1, max: 65}
  k: {rank: len(s), min: 1, max: "(9, 4, 3)[len(s) - 1]"}
attrs:
  stride: {choice: [1, 2, 1, 3], per: s}
