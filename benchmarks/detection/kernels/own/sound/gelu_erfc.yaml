# The negative tail amplifies the rounding of the argument of erfc by x squared.
op: sound_gelu_erfc
dtypes: [float32]
inputs:
  x: {min: -12, max: 12}
impl:
  numpy: x * scipy.special.ndtr(x)
  jax: 0.5 * x * lax.erfc(x * -0.7071067811865476)
