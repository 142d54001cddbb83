op: floor
aliases: [Floor]
dtypes: [floats, ints]
inputs:
  x: {}
impl:
  numpy: np.floor(x)
  jax: jnp.floor(x)
tolerance: exact
examples:
  - inputs: {x: [-1.7, -0.0, 1.2]}
    expected: [-2, -0.0, 1]
