op: ceil
aliases: [Ceil]
dtypes: [floats, ints]
inputs:
  x: {}
impl:
  numpy: np.ceil(x)
  jax: jnp.ceil(x)
tolerance: exact
examples:
  - inputs: {x: [-1.7, -0.5, 1.2]}
    expected: [-1, -0.0, 2]
