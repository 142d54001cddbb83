op: shift_right_arithmetic
aliases: [RightShift]
extends: _shift.yaml
impl:
  numpy: (bits.signed(x) >> bits.signed(y)).astype(dtype)
  jax: lax.shift_right_arithmetic(*jnp.broadcast_arrays(x, y))
examples:
  - inputs: {x: [-8, -8, 8, -8], y: [2, 31, 31, 0]}
    dtype: int32
    expected: [-2, -1, 0, -8]
