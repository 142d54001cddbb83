op: broadcast_arrays
extends: _array.yaml
inputs:
  x: {shape: "#*s"}
  y: {shape: "#*s"}
impl:
  numpy: np.broadcast_arrays(x, y)
  jax: jnp.broadcast_arrays(x, y)
