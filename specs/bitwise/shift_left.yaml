op: shift_left
aliases: [LeftShift, left_shift]
extends: _shift.yaml
impl:
  numpy: (bits.unsigned(x) << bits.unsigned(y)).astype(dtype)
  jax: lax.shift_left(*jnp.broadcast_arrays(x, y))
examples:
  - inputs: {x: [1, 1, -1], y: [3, 31, 4]}
    dtype: int32
    expected: [8, -2147483648, -16]
