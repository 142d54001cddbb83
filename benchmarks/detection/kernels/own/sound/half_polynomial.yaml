# Every step is rounded to 16 bits; the terms are positive, so the error stays at a few ULP.
op: sound_half_polynomial
dtypes: [bfloat16]
inputs:
  x: {min: 0, max: 4}
impl:
  numpy: 1 + x + x ** 2 / 2 + x ** 3 / 8
  jax: 1 + x * (1 + x * (0.5 + x * 0.125))
