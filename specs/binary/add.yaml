op: add
aliases: [Add]
extends: _broadcasting.yaml
dtypes: [floats, float8, complex, ints]
impl:
  numpy: x + y
  jax: x + y
examples:
  - inputs: {x: [[1], [2]], y: [10, -4]}
    expected: [[11, -3], [12, -2]]
