op: compound_arithmetic
aliases: [CompoundArithmetic]
dtypes: [floats]
inputs:
  a: {shape: ""}
  b: {shape: ""}
  c: {shape: ""}
  d: {shape: ""}
  e: {shape: ""}
  f: {shape: ""}
  g: {shape: ""}
impl:
  numpy: (a * (b - c) * (d + e) - f) / g
  jax: (a * (b - c) * (d + e) - f) / g
examples:
  - inputs: {a: 1, b: 3, c: 1, d: 4, e: 2, f: 2, g: 20}
    expected: 0.5
