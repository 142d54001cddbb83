# Its roots lie all along the axis, so it is held to its conditioning.
op: sinc
dtypes: [floats, complex]
inputs:
  x: {}
impl:
  numpy: np.where(np.abs(x) < 1e-10, 1 - (np.pi * x) ** 2 / 6, np.sin(np.pi * x) / (np.pi * x))
  jax: jnp.sinc(x)
output:
  error: normwise  # near 0 the imaginary part of the quotient cancels
