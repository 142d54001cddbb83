op: shift_right_logical
extends: _shift.yaml
impl:
  numpy: (bits.unsigned(x) >> bits.unsigned(y)).astype(dtype)
  jax: lax.shift_right_logical(*jnp.broadcast_arrays(x, y))
examples:
  - inputs: {x: [-1, -1, 8], y: [28, 31, 2]}
    dtype: int32
    expected: [15, 1, 2]
