# The result has the dividend's sign.
op: rem
aliases: [Rem, TruncateMod]
extends: _broadcasting.yaml
impl:
  numpy: np.fmod(x, y)
  jax: lax.rem(*jnp.broadcast_arrays(x, y))
output:
  # The docstring of lax.rem leaves these two overflows to the implementation, as XLA's operation semantics do.
  undefined: dtype.kind in "iu" and (y == 0) | (dtype.kind == "i") & (x == np.iinfo(dtype).min) & (y == -1)
examples:
  - inputs: {x: [7, -7, 7, -7], y: [2, 2, -2, -2]}
    expected: [1, -1, 1, -1]
  - inputs: {x: 87919, y: 80000}
    expected: 7919
  - inputs: {x: 87919, y: 80000}
    dtype: int32
    expected: 7919
  - inputs: {x: 87919, y: 80000}
    dtype: uint32
    expected: 7919
  - dtype: uint32
    inputs:
      x: [[0], [1], [2], [17], [101], [3333], [2147483647], [2147483648], [4294967294], [4294967295]]
      y: [1, 2, 17, 101, 3333, 2147483647, 2147483648, 4294967294, 4294967295]
    expected:
      - [0, 0, 0, 0, 0, 0, 0, 0, 0]
      - [0, 1, 1, 1, 1, 1, 1, 1, 1]
      - [0, 0, 2, 2, 2, 2, 2, 2, 2]
      - [0, 1, 0, 17, 17, 17, 17, 17, 17]
      - [0, 1, 16, 0, 101, 101, 101, 101, 101]
      - [0, 1, 1, 0, 0, 3333, 3333, 3333, 3333]
      - [0, 1, 8, 33, 1750, 0, 2147483647, 2147483647, 2147483647]
      - [0, 0, 9, 34, 1751, 1, 0, 2147483648, 2147483648]
      - [0, 0, 16, 66, 167, 0, 2147483646, 0, 4294967294]
      - [0, 1, 0, 67, 168, 1, 2147483647, 1, 0]
