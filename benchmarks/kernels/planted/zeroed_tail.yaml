op: zeroed_tail
extends: ../_forward.yaml
impl:
  jax: flash.attention(q, k, v, "zeroed_tail")
