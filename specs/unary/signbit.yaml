op: signbit
dtypes: [floats, ints]
inputs:
  x: {}
impl:
  numpy: np.signbit(x)
  jax: jnp.signbit(x)
output:
  dtype: bool
tolerance: exact
