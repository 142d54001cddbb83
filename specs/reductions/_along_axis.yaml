imports: [reducing]
dtypes: [floats, float8, ints, bool]
inputs:
  x: {shape: "*s"}
dims:
  s: {rank: [1, 8], min: 1}
attrs:
  axis: {int: [-len(s), len(s) - 1]}
tolerance: exact
