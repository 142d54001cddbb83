op: cast
aliases: [Cast]
dtypes: [floats, ints, bool]
inputs:
  x: {}
attrs:
  to: {dtype: [floats, ints, bool]}
impl:
  numpy: x.astype(to)
  jax: lax.convert_element_type(x, to)
output:
  dtype: to
  undefined: >-
    to.kind in "iu" and dtype.kind not in "iub" and
    ~((np.trunc(x) >= np.iinfo(to).min) & (np.trunc(x) < float(np.iinfo(to).max + 1)))
tolerance: exact
examples:
  - inputs: {x: [-1.7, 0.5, 2.9]}
    attrs: {to: int32}
    expected: [-1, 0, 2]
  - inputs: {x: [103079215104]}
    dtype: int64
    attrs: {to: float32}
    expected: [103079215104]  # 3 << 35
