imports: [ranking]
dtypes: [floats, float8, complex, ints, bool]
inputs:
  x: {shape: "*s"}
dims:
  s: {rank: [1, 8], max: 20000}
attrs:
  axis: {int: [-len(s), len(s) - 1]}
tolerance: exact
