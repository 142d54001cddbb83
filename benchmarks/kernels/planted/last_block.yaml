op: last_block
extends: ../_forward.yaml
impl:
  jax: flash.attention(q, k, v, "last_block")
