op: moveaxis
extends: _on_an_axis.yaml
attrs:
  to: {int: [-len(s), len(s) - 1]}
impl:
  numpy: np.moveaxis(x, axis, to)
  jax: jnp.moveaxis(x, axis, to)
