op: invert
aliases: [Invert]
dtypes: [ints, bool]
inputs:
  x: {}
impl:
  numpy: ~x
  jax: jnp.invert(x)
output:
  dtype: dtype
tolerance: exact
examples:
  - inputs: {x: [0, -1, 5]}
    expected: [-1, 0, -6]
