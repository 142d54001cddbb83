dtypes: [floats, ints]
inputs:
  x: {shape: "#*s"}
  y: {shape: "#*s"}
tolerance: exact
