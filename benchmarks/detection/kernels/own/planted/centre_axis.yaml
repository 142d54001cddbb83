# Takes axis 1 for the last axis, which is wrong from rank 3 up.
op: planted_centre_axis
dtypes: [float32]
inputs:
  x: {shape: "*batch n", min: -100, max: 100}
dims:
  n: {min: 1}
impl:
  numpy: x - x.mean(-1, keepdims=True)
  jax: x - x.mean(min(1, x.ndim - 1), keepdims=True)
