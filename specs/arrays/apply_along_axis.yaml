op: apply_along_axis
extends: _on_an_axis.yaml
impl:
  numpy: np.flip(x, axis)
  jax: jnp.apply_along_axis(jnp.flip, axis, x)
