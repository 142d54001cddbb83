op: bessel_i0e
aliases: [i0e, BesselI0e]
extends: _of_one_real.yaml
inputs:
  x: {breakpoints: [-8, 8]}
impl:
  numpy: scipy.special.i0e(x)
  jax: lax.bessel_i0e(x)
  mpmath: mpmath.besseli(0, abs(x)) * mpmath.exp(-abs(x))
