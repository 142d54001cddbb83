dtypes: [floats, float8, complex, ints, bool]
inputs:
  x: {shape: "*s"}
tolerance: exact
