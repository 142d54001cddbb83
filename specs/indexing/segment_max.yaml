op: segment_max
aliases: [UnsortedSegmentMax]
extends: _segments.yaml
dtypes: [floats, ints]
impl:
  numpy: indexing.segments(np.maximum, x, ids, n, np.iinfo(dtype).min if dtype.kind in "iu" else -np.inf)
  jax: jax.ops.segment_max(x, ids, n, indices_are_sorted=ordered)
