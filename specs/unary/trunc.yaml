op: trunc
aliases: [fix]
dtypes: [floats]
inputs:
  x: {}
impl:
  numpy: np.trunc(x)
  jax: jnp.trunc(x)
tolerance: exact
