# Compilers fold a pair of shifts into a mask or a sign extension.
op: shift_by_constant
extends: _one_operand.yaml
attrs:
  # The docstring of jnp.left_shift promises x * 2**y only within the dtype's bounds. That of jnp.right_shift promises
  # x // 2**y with no such limit.
  left: {int: [0, 8 * dtype.itemsize - 1]}
  right: {int: [0, 8 * dtype.itemsize + 1]}
impl:
  numpy: x << left >> right
  jax: x << left >> right
