op: logical_not
aliases: [LogicalNot]
dtypes: [bool, ints, floats]
inputs:
  x: {}
impl:
  numpy: np.logical_not(x)
  jax: jnp.logical_not(x)
output:
  dtype: bool
tolerance: exact
examples:
  - inputs: {x: [true, false]}
    dtype: bool
    expected: [false, true]
