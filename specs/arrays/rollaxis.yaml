op: rollaxis
extends: _on_an_axis.yaml
attrs:
  to: {int: [-len(s), len(s) - 1]}
impl:
  numpy: np.rollaxis(x, axis, to)
  jax: jnp.rollaxis(x, axis, to)
