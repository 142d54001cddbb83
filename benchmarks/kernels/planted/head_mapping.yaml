op: head_mapping
extends: ../_forward.yaml
impl:
  jax: flash.attention(q, k, v, "head_mapping")
