# Compilers recognize this pair of shifts as one instruction.
op: rotate_left
extends: _one_operand.yaml
dtypes: [uint8, uint16, uint32, uint64]
inputs:
  # The docstrings of jnp promise a shift by the whole width only to the right, which n = 0 needs.
  n: {min: 0, max: 8 * dtype.itemsize - 1}
impl:
  numpy: x << n | x >> bits.width(x) - n
  jax: x << n | x >> 8 * dtype.itemsize - n
