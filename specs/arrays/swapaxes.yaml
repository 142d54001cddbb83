op: swapaxes
extends: _on_an_axis.yaml
attrs:
  to: {int: [-len(s), len(s) - 1]}
impl:
  numpy: np.swapaxes(x, axis, to)
  jax: jnp.swapaxes(x, axis, to)
