op: masked_min
extends: _masked.yaml
attrs:
  initial: {choice: [0.5, -inf, inf]}
impl:
  numpy: np.where(mask, x, initial).min(axis, initial=initial)
  jax: jnp.min(x, axis, initial=initial, where=mask)
tolerance: exact
