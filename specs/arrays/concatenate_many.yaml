# From 17 operands up, JAX joins them in groups.
op: concatenate_many
extends: _pair.yaml
dims:
  s: {rank: [1, 3], max: 33}
attrs:
  count: {choice: [1, 9, 20]}
impl:
  numpy: np.concatenate([x, y] * count, axis)
  jax: jnp.concatenate([x, y] * count, axis)
