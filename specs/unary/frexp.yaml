op: frexp
dtypes: [floats]
inputs:
  x: {}
impl:
  numpy: np.frexp(x)
  jax: jnp.frexp(x)
output:
  dtype: [dtype, int32]
  undefined: (False, ~np.isfinite(x))  # C leaves that exponent open
tolerance: exact
