op: right_shift
extends: _operands.yaml
inputs:
  y: {shape: "#*s", min: 0, max: 8 * dtype.itemsize - 1}
impl:
  numpy: np.right_shift(x, y)
  jax: jnp.right_shift(x, y)
