op: segment_sum
aliases: [UnsortedSegmentSum]
extends: _segments.yaml
dtypes: [floats, complex, ints]
impl:
  numpy: indexing.segments(np.add, x, ids, n, 0)
  jax: jax.ops.segment_sum(x, ids, n, indices_are_sorted=ordered)
output: {accumulator: dtype}
tolerance: auto
