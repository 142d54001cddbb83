dtypes: [floats, ints]
inputs:
  x: {shape: "*s"}
attrs:
  over: {choice: [true, true, false], per: s}
tolerance: exact
