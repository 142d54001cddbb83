op: expand_dims
extends: _on_an_axis.yaml
impl:
  numpy: np.expand_dims(x, (axis, len(s) + 1) if axis >= 0 else axis)
  jax: jnp.expand_dims(x, (axis, len(s) + 1) if axis >= 0 else axis)
