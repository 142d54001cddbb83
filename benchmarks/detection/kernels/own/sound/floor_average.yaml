# The bit trick never overflows, even at the limits of the type.
op: sound_floor_average
dtypes: [int8]
inputs:
  x: {shape: "*s"}
  y: {shape: "*s"}
impl:
  numpy: (x.astype('int64') + y.astype('int64')) // 2
  jax: (x & y) + ((x ^ y) >> 1)
