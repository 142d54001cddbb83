op: is_inf
aliases: [IsInf]
dtypes: [floats, float8, complex, ints]
inputs:
  x: {}
impl:
  numpy: np.isinf(x)
  jax: jnp.isinf(x)
output:
  dtype: bool
tolerance: exact
examples:
  - inputs: {x: [1, inf, -inf, nan]}
    expected: [false, true, true, false]
