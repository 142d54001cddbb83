op: slice
aliases: [Slice, StridedSlice]
extends: _move.yaml
attrs:
  start: {int: [0, np.array(s) // 2], per: s}
  limit: {int: [(np.array(s) + 1) // 2, s], per: s}
  stride: {choice: [1, 1, 2, 3, 7], per: s}
impl:
  numpy: x[tuple(map(slice, start, limit, stride))]
  jax: lax.slice(x, start, limit, stride)
