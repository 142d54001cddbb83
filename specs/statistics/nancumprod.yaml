op: nancumprod
extends: _running.yaml
impl:
  numpy: np.where(np.isnan(x), 1, x).cumprod(axis)
  jax: jnp.nancumprod(x, axis)
