op: expi
aliases: [Expint]
extends: _of_one_real.yaml
inputs:
  x: {breakpoints: [-1, 0, 2, 4, 8, 16, 32, 64]}
dims:
  shape: {rank: [0, 2], max: 17}
impl:
  numpy: scipy.special.expi(x)
  jax: jax.scipy.special.expi(x)
  mpmath: mpmath.ei(x)
