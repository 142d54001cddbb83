mesh: {i: 4}
dtypes: [floats, float8, complex, ints, bool]
inputs:
  x: {shape: "4 *s"}
tolerance: exact
skip: {sharded: the op runs on its own mesh in every mode}
