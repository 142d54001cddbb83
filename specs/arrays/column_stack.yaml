op: column_stack
extends: _pair.yaml
dims:
  s: {rank: [1, 2], max: 130}
impl:
  numpy: np.column_stack([x, y])
  jax: jnp.column_stack([x, y])
