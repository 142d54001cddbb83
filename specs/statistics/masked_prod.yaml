op: masked_prod
extends: _masked.yaml
dims:
  s: {rank: [1, 4], min: 1, max: 65}
attrs:
  initial: {choice: [1.0, -2.5]}
impl:
  numpy: np.where(mask, x, 1).prod(axis) * initial
  jax: jnp.prod(x, axis, initial=initial, where=mask)
