op: erf_inv
aliases: [erfinv, Erfinv]
extends: _of_one_real.yaml
inputs:
  x: {breakpoints: [-1, 0, 0.9966, 1]}
impl:
  numpy: scipy.special.erfinv(x)
  jax: lax.erf_inv(x)
  mpmath: mpmath.erfinv(x)
