op: erfcx
extends: ../_library_function.yaml
imports: [precise]
inputs:
  x: {breakpoints: [-26.6287, -9.38241, 9.41928, 26.6417]}
impl:
  numpy: scipy.special.erfcx(x)
  jax: jax.scipy.special.erfcx(x)
  mpmath: precise.erfcx(x)
