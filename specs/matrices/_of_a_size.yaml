# These have no array argument. The input only gives the program something to run on.
dtypes: [float32, float64]
inputs:
  x: {shape: ""}
attrs:
  n: {int: [1, 12]}
tolerance: {ulp: 16}
