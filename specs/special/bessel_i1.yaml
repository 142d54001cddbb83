# SciPy gives NaN at infinity.
op: bessel_i1
aliases: [i1, BesselI1]
extends: _of_one_real.yaml
inputs:
  x: {breakpoints: [-8, 8]}
impl:
  numpy: np.where(np.isinf(x), x, scipy.special.i1(x))
  jax: jax.scipy.special.i1(x)
  mpmath: mpmath.sign(x) * mpmath.besseli(1, abs(x))
