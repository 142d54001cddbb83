imports: [loops]
dtypes: [floats, complex, ints]
inputs:
  x: {shape: "*s"}
