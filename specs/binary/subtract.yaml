op: subtract
aliases: [Subtract, Sub]
extends: _broadcasting.yaml
dtypes: [floats, float8, complex, ints]
impl:
  numpy: x - y
  jax: x - y
examples:
  - inputs: {x: [[1], [2]], y: [10, -4]}
    expected: [[-9, 5], [-8, 6]]
