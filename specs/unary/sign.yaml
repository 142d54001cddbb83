# np.sign(-0.0) is +0, where XLA promises -0.
op: sign
aliases: [Sign]
dtypes: [floats, float8, complex, ints]
inputs:
  x: {}
impl:
  numpy: np.where(x == 0, x, np.sign(x))
  jax: jnp.sign(x)
  mpmath: mpmath.sign(x)
output:
  undefined: dtype.kind == "c" and np.isinf(x)  # x / |x| is inf / inf
tolerance: {floats: exact, float8: exact, ints: exact, complex: auto}
examples:
  - inputs: {x: [-2, -0.0, 0, 3, nan]}
    expected: [-1, -0.0, 0, 1, nan]
