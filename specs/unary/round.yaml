op: round
aliases: [Round]
dtypes: [floats, complex, ints]
inputs:
  x: {}
impl:
  numpy: x if dtype.kind in "iu" else np.rint(x)
  jax: jnp.round(x)
tolerance: exact
examples:
  - inputs: {x: [-1.5, -0.5, 0.5, 2.5, 3.5]}
    expected: [-2, -0.0, 0, 2, 4]
