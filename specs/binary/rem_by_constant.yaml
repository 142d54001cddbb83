# Compilers turn this into a multiplication and shifts.
op: rem_by_constant
aliases: [RemByConstant]
dtypes: [float32, float64, ints]
inputs:
  x: {}
attrs:
  y: {int: [1, "min(np.iinfo(dtype).max, 2**62) if dtype.kind in 'iu' else 2**24"]}
impl:
  numpy: np.fmod(x, dtype.type(y))
  jax: lax.rem(x, np.array(y, dtype))
tolerance: exact
examples:
  - inputs: {x: 87919}
    attrs: {y: 80000}
    expected: 7919
  - inputs: {x: 87919}
    dtype: int32
    attrs: {y: 80000}
    expected: 7919
  - inputs: {x: 87919}
    dtype: uint32
    attrs: {y: 80000}
    expected: 7919
