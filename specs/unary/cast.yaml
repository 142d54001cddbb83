op: cast
aliases: [Cast]
dtypes: [floats, ints, bool]
inputs:
  x: {}
attrs:
  to: {dtype: [floats, ints, bool]}
imports: [formats]
impl:
  numpy: x.astype(to)
  jax: lax.convert_element_type(x, to)
output:
  dtype: to
  # StableHLO's convert leaves open a value past the range of the new type, and JAX's "Sharp Bits" calls it
  # backend dependent.
  undefined: formats.out_of_range(x, to)
tolerance: exact
examples:
  - inputs: {x: [-1.7, 0.5, 2.9]}
    attrs: {to: int32}
    expected: [-1, 0, 2]
  - inputs: {x: [103079215104]}
    dtype: int64
    attrs: {to: float32}
    expected: [103079215104]  # 3 << 35
