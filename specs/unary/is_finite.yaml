op: is_finite
aliases: [IsFinite]
dtypes: [floats, float8, complex, ints]
inputs:
  x: {}
impl:
  numpy: np.isfinite(x)
  jax: jnp.isfinite(x)
output:
  dtype: bool
tolerance: exact
examples:
  - inputs: {x: [1, inf, -inf, nan]}
    expected: [true, false, false, false]
