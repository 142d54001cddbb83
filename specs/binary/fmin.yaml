op: fmin
extends: _broadcasting.yaml
impl:
  numpy: np.where(np.isnan(x), y, np.where(np.isnan(y), x, np.minimum(x, y)))
  jax: jnp.fmin(x, y)
