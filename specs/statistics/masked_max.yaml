op: masked_max
extends: _masked.yaml
attrs:
  initial: {choice: [0.5, -inf, inf]}
impl:
  numpy: np.where(mask, x, initial).max(axis, initial=initial)
  jax: jnp.max(x, axis, initial=initial, where=mask)
tolerance: exact
