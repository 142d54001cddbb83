op: positive
dtypes: [floats, complex, ints]
inputs:
  x: {}
impl:
  numpy: np.positive(x)
  jax: jnp.positive(x)
tolerance: exact
