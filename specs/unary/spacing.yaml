op: spacing
dtypes: [floats]
inputs:
  x: {}
impl:
  numpy: np.spacing(x)
  jax: jnp.spacing(x)
tolerance: exact
