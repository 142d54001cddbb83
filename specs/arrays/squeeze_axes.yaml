op: squeeze_axes
extends: _array.yaml
inputs:
  x: {shape: "1 *s 1"}
attrs:
  axis: {choice: [null, 0, [0, -1]]}
impl:
  numpy: np.squeeze(x, axis)
  jax: jnp.squeeze(x, axis)
