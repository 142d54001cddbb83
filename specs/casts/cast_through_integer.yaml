# A compiler that merges two casts may extend the wrong sign, or lose the step through bool.
op: cast_through_integer
dtypes: [ints]
inputs:
  x: {}
attrs:
  via: {dtype: [ints, bool]}
  to: {dtype: [int32, uint64, float32, int16, uint32]}
imports: [formats]
impl:
  numpy: x.astype(via).astype(to)
  jax: x.astype(via).astype(to)
output:
  dtype: to
  # A value past the range of the new type is left open, as in cast.
  undefined: formats.out_of_range(x, via) | formats.out_of_range(x.astype(via), to)
tolerance: exact
