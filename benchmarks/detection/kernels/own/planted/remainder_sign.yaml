# The remainder takes the sign of the dividend.
op: planted_remainder_sign
dtypes: [int16]
inputs:
  x: {shape: "*s"}
  y: {shape: "*s", min: 1, max: 1000}
impl:
  numpy: x % y
  jax: lax.rem(x, y)
