op: igamma
aliases: [gammainc, Igamma]
extends: _with_parameters.yaml
inputs:
  a: {shape: "#*s", min: 0}
  x: {shape: "#*s", min: 0, breakpoints: [1]}
impl:
  numpy: scipy.special.gammainc(a, x)
  jax: jax.scipy.special.gammainc(a, x)
  mpmath: precise.igamma(a, x)[0]
output:
  undefined: a == 0  # JAX asks for a positive a
