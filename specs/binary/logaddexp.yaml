# The result cancels along a whole curve, where no library keeps to a few ULP.
op: logaddexp
extends: _broadcasting.yaml
dtypes: [floats]
impl:
  numpy: np.logaddexp(x, y)
  jax: jnp.logaddexp(x, y)
tolerance: auto
