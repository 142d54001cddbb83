# A compiler that merges two casts loses the wrap of the first.
op: cast_through_integer
dtypes: [ints]
inputs:
  x: {}
attrs:
  via: {dtype: [ints, bool]}
  to: {dtype: [int32, uint64, float32, int16, uint32]}
impl:
  numpy: x.astype(via).astype(to)
  jax: x.astype(via).astype(to)
output:
  dtype: to
tolerance: exact
