op: less_4_bits
extends: _nibble.yaml
inputs:
  y: {shape: "*s"}
impl:
  numpy: x < y
  jax: lax.lt(x, y)
output:
  dtype: bool
