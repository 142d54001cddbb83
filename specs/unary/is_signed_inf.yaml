op: is_signed_inf
dtypes: [floats]
inputs:
  x: {}
impl:
  numpy: (x == np.inf, x == -np.inf)
  jax: (jnp.isposinf(x), jnp.isneginf(x))
output:
  dtype: [bool, bool]
tolerance: exact
