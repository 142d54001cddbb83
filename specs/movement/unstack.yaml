op: unstack
aliases: [Unpack]
extends: _move.yaml
inputs:
  x: {shape: "*pre n *post"}
dims:
  n: {min: 1, max: 5}
impl:
  numpy: "[np.take(x, i, len(pre)) for i in range(n)]"
  jax: jnp.unstack(x, axis=len(pre))
