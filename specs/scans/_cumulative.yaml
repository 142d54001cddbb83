imports: [scanning]
dtypes: [floats, complex, ints]
inputs:
  x: {shape: "*s"}
dims:
  s: {rank: [1, 8]}
attrs:
  axis: {axis: x}
  reverse: {choice: [false, true]}
