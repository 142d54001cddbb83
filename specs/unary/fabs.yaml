op: fabs
dtypes: [floats]
inputs:
  x: {}
impl:
  numpy: np.abs(x)
  jax: jnp.fabs(x)
tolerance: exact
