op: full_like
extends: _array.yaml
inputs:
  y: {shape: "#*s"}
impl:
  numpy: np.broadcast_to(y, s)
  jax: jnp.full_like(x, y)
