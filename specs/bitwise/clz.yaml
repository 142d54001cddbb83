op: clz
aliases: [count_leading_zeros]
extends: _one_operand.yaml
impl:
  numpy: sum(bits.unsigned(x) >> k == 0 for k in range(bits.width(x))).astype(dtype)
  jax: lax.clz(x)
examples:
  - inputs: {x: [0, 1, -1, 65536]}
    dtype: int32
    expected: [32, 31, 0, 15]
