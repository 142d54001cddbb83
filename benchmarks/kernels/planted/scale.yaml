op: scale
extends: ../_forward.yaml
impl:
  jax: flash.attention(q, k, v, "scale")
