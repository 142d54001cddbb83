# Infinities are values like any other. A NaN is in no set, so it is left to `unique`.
imports: [editing]
dtypes: [float32, int32, uint8]
inputs:
  x: {shape: "m", min: -inf, max: inf}
  y: {shape: "n", min: -inf, max: inf}
dims:
  m: {min: 1, max: 65}
  n: {min: 1, max: 65}
attrs:
  size: {int: [1, m + n]}
tolerance: exact
skip:
  grad: equal values are ties, where there is no derivative
