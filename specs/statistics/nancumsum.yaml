op: nancumsum
extends: _running.yaml
impl:
  numpy: np.where(np.isnan(x), 0, x).cumsum(axis)
  jax: jnp.nancumsum(x, axis)
