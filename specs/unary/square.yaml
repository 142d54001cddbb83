op: square
aliases: [Square]
dtypes: [floats, float8, complex, ints]
inputs:
  x: {}
impl:
  numpy: x * x
  jax: jnp.square(x)
tolerance: {floats: exact, float8: exact, ints: exact, complex: auto}
examples:
  - inputs: {x: [-2, 0.5, 3]}
    expected: [4, 0.25, 9]
