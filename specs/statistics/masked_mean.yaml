op: masked_mean
extends: _masked.yaml
impl:
  numpy: np.where(mask, x, 0).sum(axis) / np.broadcast_to(mask, s).sum(axis)
  jax: jnp.mean(x, axis, where=mask)
