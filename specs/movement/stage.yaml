op: stage
extends: _move.yaml
impl:
  numpy: x
  jax: lax.stage(x)
