# The result has the divisor's sign.
op: mod
aliases: [Mod, FloorMod]
extends: _broadcasting.yaml
impl:
  numpy: np.mod(x, y)
  jax: jnp.mod(x, y)
output:
  undefined: dtype.kind in "iu" and y == 0
examples:
  - inputs: {x: [7, -7, 7, -7], y: [2, 2, -2, -2]}
    expected: [1, 1, -1, -1]
