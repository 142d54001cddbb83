op: neg
aliases: [Neg]
dtypes: [floats, float8, complex, ints]
inputs:
  x: {}
impl:
  numpy: -x
  jax: -x
tolerance: exact
examples:
- inputs:
    x: [-1, 0, 2]
  expected: [1, -0.0, -2]
