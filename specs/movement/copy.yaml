op: copy
aliases: [Identity]
extends: _move.yaml
impl:
  numpy: x
  jax: jnp.copy(x)
