# The result has the divisor's sign.
op: mod
aliases: [Mod, FloorMod]
extends: _broadcasting.yaml
impl:
  numpy: np.mod(x, y)
  jax: jnp.mod(x, y)
output:
  # It is made of lax.rem, whose docstring leaves these two overflows to the implementation.
  undefined: dtype.kind in "iu" and (y == 0) | (dtype.kind == "i") & (x == np.iinfo(dtype).min) & (y == -1)
examples:
  - inputs: {x: [7, -7, 7, -7], y: [2, 2, -2, -2]}
    expected: [1, 1, -1, -1]
