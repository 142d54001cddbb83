op: rescaling
extends: ../_forward.yaml
impl:
  jax: flash.attention(q, k, v, "rescaling")
