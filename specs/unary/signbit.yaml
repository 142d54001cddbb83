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
skip:
  fuzz: a compiler may give a computed zero either sign
