op: hypot
extends: _library_function.yaml
impl:
  numpy: np.hypot(x, y)
  jax: jnp.hypot(x, y)
  mpmath: mpmath.hypot(x, y)
