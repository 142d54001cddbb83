op: bessel_i1e
aliases: [i1e, BesselI1e]
extends: _of_one_real.yaml
inputs:
  x: {breakpoints: [-8, 8]}
impl:
  numpy: scipy.special.i1e(x)
  jax: lax.bessel_i1e(x)
  mpmath: mpmath.sign(x) * mpmath.besseli(1, abs(x)) * mpmath.exp(-abs(x))
