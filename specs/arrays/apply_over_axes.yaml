op: apply_over_axes
extends: _array.yaml
dtypes: [float32, int32]
dims:
  s: {rank: [2, 3], min: 1, max: 9}
impl:
  numpy: x.max((0, len(s) - 1), keepdims=True)
  jax: jnp.apply_over_axes(jnp.max, x, (0, len(s) - 1))
