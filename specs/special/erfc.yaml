op: erfc
aliases: [Erfc]
extends: ../_library_function.yaml
dtypes: [floats]
inputs:
  x: {breakpoints: [-26.6417, -9.41928, -8, -1, 1, 8, 9.41928, 26.6417]}
impl:
  numpy: scipy.special.erfc(x)
  jax: lax.erfc(x)
  mpmath: mpmath.erfc(x)
examples:
  - inputs: {x: [-8, -1, 0, 1, 8]}
    expected: [2, 1.84270079, 1, 0.157299207, 1.12242972e-29]
