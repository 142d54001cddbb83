# The sum wraps before it is halved.
op: planted_midpoint_overflow
dtypes: [int32]
inputs:
  x: {shape: "*s"}
  y: {shape: "*s"}
impl:
  numpy: (x.astype('int64') + y.astype('int64')) // 2
  jax: (x + y) >> 1
