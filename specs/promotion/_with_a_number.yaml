# A Python number has a weak type, and so takes the precision of the array.
imports: [lattice]
dtypes: [floats, complex, ints, bool]
inputs:
  x: {shape: "*s"}
dims:
  s: {rank: [0, 2], max: 33}
attrs:
  number: {choice: [3, 2.5, true, 0, -0.75]}
output:
  dtype: lattice.join(dtype, number)
tolerance: exact
skip:
  fuzz: the ops of a graph have one dtype
