op: square
aliases: [Square]
dtypes: [floats, complex, ints]
inputs:
  x: {}
impl:
  numpy: x * x
  jax: jnp.square(x)
tolerance: {floats: exact, ints: exact, complex: auto}
examples:
  - inputs: {x: [-2, 0.5, 3]}
    expected: [4, 0.25, 9]
