op: mask_boundary
extends: ../_forward.yaml
impl:
  jax: flash.attention(q, k, v, "mask_boundary")
