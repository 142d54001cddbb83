# Overflow wraps, so any order of summation gives the same bits.
op: sound_wrapping_dot
dtypes: [int32]
inputs:
  x: {shape: "*batch n"}
  y: {shape: "*batch n"}
impl:
  numpy: (x * y).sum(-1, dtype=x.dtype)
  jax: (x * y)[..., ::-1].sum(-1, dtype=dtype)
