op: squared_difference
aliases: [SquaredDifference]
extends: _broadcasting.yaml
impl:
  numpy: (x - y) * (x - y)
  jax: jnp.square(x - y)
tolerance: auto
