op: modf
dtypes: [floats]
inputs:
  x: {}
impl:
  numpy: np.modf(x)
  jax: jnp.modf(x)
tolerance: exact
