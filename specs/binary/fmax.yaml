op: fmax
extends: _broadcasting.yaml
impl:
  numpy: np.where(np.isnan(x), y, np.where(np.isnan(y), x, np.maximum(x, y)))
  jax: jnp.fmax(x, y)
