op: broadcast_to
extends: _array.yaml
inputs:
  x: {shape: "#*s"}
dims:
  n: {max: 5}
impl:
  numpy: np.broadcast_to(x, (n, *s))
  jax: jnp.broadcast_to(x, (n, *s))
