op: abs
aliases: [Abs, ComplexAbs]
dtypes: [floats, float8, complex, ints]
inputs:
  x: {}
impl:
  numpy: np.abs(x)
  jax: jnp.abs(x)
  mpmath: abs(x)
tolerance: {floats: exact, float8: exact, ints: exact, complex: auto}
examples:
  - inputs: {x: [-2, -0.0, 3]}
    expected: [2, 0, 3]
  - inputs: {x: [3+4j]}
    dtype: complex64
    expected: [5]
