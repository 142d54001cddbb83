op: betainc
aliases: [Betainc, regularized_incomplete_beta]
extends: _with_parameters.yaml
inputs:
  a: {shape: "#*s", min: 0}
  b: {shape: "#*s", min: 0}
  x: {shape: "#*s", min: 0, max: 1}
impl:
  numpy: scipy.special.betainc(a, b, x)
  jax: jax.scipy.special.betainc(a, b, x)
  mpmath: precise.betainc(a, b, x)
