# Compilers fold a pair of shifts into a mask or a sign extension.
op: shift_by_constant
extends: _one_operand.yaml
attrs:
  left: {int: [0, 8 * dtype.itemsize + 1]}
  right: {int: [0, 8 * dtype.itemsize + 1]}
impl:
  numpy: x << left >> right
  jax: x << left >> right
