# These have no array argument. The input only gives the program something to run on.
imports: [editing]
dtypes: [float32, int32]
inputs:
  x: {shape: ""}
attrs:
  n: {int: [0, 40]}
tolerance: exact
