op: multiply
aliases: [Multiply, Mul]
extends: _broadcasting.yaml
dtypes: [floats, float8, complex, ints]
impl:
  numpy: x * y
  jax: x * y
tolerance: {floats: exact, float8: exact, ints: exact, complex: auto}
examples:
  - inputs: {x: [[1], [2]], y: [10, -4]}
    expected: [[10, -4], [20, -8]]
