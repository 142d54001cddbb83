op: left_shift_broadcast
extends: _operands.yaml
inputs:
  y: {shape: "#*s", min: 0, max: 8 * dtype.itemsize - 1}
impl:
  numpy: np.left_shift(x, y)
  jax: jnp.left_shift(x, y)
