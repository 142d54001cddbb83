imports: [sharded]
devices: 4
dtypes: [floats, float8, complex, ints, bool]
inputs:
  x: {shape: "4 *s"}
tolerance: exact
