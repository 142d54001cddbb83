op: greater
aliases: [Greater]
extends: _broadcasting.yaml
dtypes: [floats, float8, ints, bool]
impl:
  numpy: x > y
  jax: x > y
output:
  dtype: bool
examples:
  - inputs: {x: [-inf, -0.0, 0, inf, nan], y: [-0.0, 0, inf, inf, 1]}
    expected: [false, false, false, false, false]
  - inputs: {x: [-2147483648, 1, 2147483647], y: [2147483647, 1, -1]}
    dtype: int32
    expected: [false, false, true]
  - inputs: {x: [4294967295, 4294967295, 1], y: [0, 2147483647, 4294967295]}
    dtype: uint32
    expected: [true, true, false]
