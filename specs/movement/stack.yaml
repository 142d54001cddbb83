op: stack
aliases: [Pack]
extends: _move.yaml
inputs:
  y: {shape: "*s"}
attrs:
  axis: {int: [-len(s) - 1, len(s)]}
  count: {int: [1, 5]}
impl:
  numpy: np.stack([x, y, y, x, y][:count], axis)
  jax: jnp.stack([x, y, y, x, y][:count], axis)
