op: atan2
aliases: [Atan2, arctan2]
extends: _library_function.yaml
impl:
  numpy: np.arctan2(x, y)
  jax: jnp.arctan2(x, y)
  mpmath: mpmath.atan2(x, y)
