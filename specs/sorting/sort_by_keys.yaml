op: sort_by_keys
extends: _along_axis.yaml
inputs:
  y: {shape: "*s"}
  z: {shape: "*s", dtype: int32}
attrs:
  keys: {int: [1, 3]}
impl:
  numpy: "[np.take_along_axis(v, ranking.argsort([x, y, z][:keys], axis), axis) for v in (x, y, z)]"
  jax: lax.sort((x, y, z), axis, is_stable=True, num_keys=keys)
output:
  undefined: ranking.has_an_open_order(x, axis, dtype) | ranking.has_an_open_order(y, axis, dtype)
examples:
  - inputs: {x: [2, 1, 2], y: [5, 9, 4], z: [0, 1, 2]}
    attrs: {keys: 2}
    expected: [[1, 2, 2], [9, 4, 5], [1, 2, 0]]
