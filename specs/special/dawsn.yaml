op: dawsn
aliases: [Dawsn]
extends: _of_one_real.yaml
inputs:
  x: {breakpoints: [3.25, 6.25]}
impl:
  numpy: scipy.special.dawsn(x)
  jax: jax.scipy.special.dawsn(x)
  mpmath: x * mpmath.hyp1f1(1, 1.5, -x * x)
