op: bitwise_xor
aliases: [BitwiseXor]
extends: _operands.yaml
impl:
  numpy: x ^ y
  jax: x ^ y
