op: rint
aliases: [Rint]
dtypes: [floats, complex]
inputs:
  x: {}
impl:
  numpy: np.rint(x)
  jax: jnp.rint(x)
tolerance: exact
examples:
  - inputs: {x: [-1.5, -0.5, 0.5, 2.5, 3.5]}
    expected: [-2, -0.0, 0, 2, 4]
