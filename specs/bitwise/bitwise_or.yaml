op: bitwise_or
aliases: [BitwiseOr]
extends: _operands.yaml
impl:
  numpy: x | y
  jax: x | y
