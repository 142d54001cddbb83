op: bitwise_and
aliases: [BitwiseAnd]
extends: _operands.yaml
impl:
  numpy: x & y
  jax: x & y
