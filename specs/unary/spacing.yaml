op: spacing
dtypes: [floats]
inputs:
  x: {}
impl:
  numpy: np.spacing(x)
  jax: jnp.spacing(x)
tolerance: exact
skip:
  fuzz: it reads the last bits, which a rounded argument doesn't have right
