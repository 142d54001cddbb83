imports: [reducing]
dtypes: [floats, float8, ints, bool]
inputs:
  x: {shape: "*s"}
attrs:
  over: {choice: [true, true, false], per: s}
tolerance: exact
