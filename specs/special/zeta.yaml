# The series that defines it needs x > 1, and q > 0 for its powers to be real.
op: zeta
aliases: [Zeta]
extends: _with_parameters.yaml
inputs:
  x: {shape: "#*s", min: 1, finite: true}
  q: {shape: "#*s", min: 0, finite: true}
impl:
  numpy: scipy.special.zeta(x, q)
  jax: jax.scipy.special.zeta(x, q)
  mpmath: precise.zeta(x, q)
