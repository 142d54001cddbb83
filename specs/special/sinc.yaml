# Its roots lie all along the axis, so it is held to its conditioning.
op: sinc
dtypes: [floats, complex]
inputs:
  x: {}
impl:
  numpy: np.where(x == 0, 1, np.sin(np.pi * x) / (np.pi * x))
  jax: jnp.sinc(x)
