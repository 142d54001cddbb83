op: floor_divide
aliases: [FloorDivide, FloorDiv]
extends: _broadcasting.yaml
impl:
  numpy: np.floor_divide(x, y)
  jax: jnp.floor_divide(x, y)
output:
  # It is made of lax.div, whose docstring leaves these two overflows to the implementation.
  undefined: dtype.kind in "iu" and (y == 0) | (dtype.kind == "i") & (x == np.iinfo(dtype).min) & (y == -1)
tolerance: auto
examples:
  - inputs: {x: [7, -7, 7, -7], y: [2, 2, -2, -2]}
    expected: [3, -4, -4, 3]
