op: is_nan
aliases: [IsNan]
dtypes: [floats, float8, complex, ints]
inputs:
  x: {}
impl:
  numpy: np.isnan(x)
  jax: jnp.isnan(x)
output:
  dtype: bool
tolerance: exact
examples:
  - inputs: {x: [1, inf, -inf, nan]}
    expected: [false, false, false, true]
