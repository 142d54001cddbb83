# SciPy gives NaN at infinity.
op: bessel_i0
aliases: [BesselI0]
extends: _of_one_real.yaml
inputs:
  x: {breakpoints: [-8, 8]}
impl:
  numpy: np.where(np.isinf(x), np.inf, scipy.special.i0(x))
  jax: jax.scipy.special.i0(x)
  mpmath: mpmath.besseli(0, abs(x))
