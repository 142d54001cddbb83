# The result must have the dtype that JAX's table gives, and be computed in it. A scalar of each dtype is tried.
imports: [lattice]
dtypes: [floats, complex, ints, bool]
inputs:
  x: {shape: "#*s"}
  y: {shape: "#*s", dtype: other}
dims:
  s: {rank: [0, 2], max: 33}
attrs:
  other: {dtype: [floats, complex, ints, bool]}
output:
  dtype: lattice.join(dtype, other)
tolerance: exact
skip:
  grad: JAX takes the derivative of a rounding to be 1
  fuzz: the ops of a graph have one dtype
