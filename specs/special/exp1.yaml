op: exp1
extends: _of_one_real.yaml
inputs:
  x: {breakpoints: [0, 1]}
dims:
  shape: {rank: [0, 2], max: 17}
impl:
  numpy: scipy.special.exp1(x)
  jax: jax.scipy.special.exp1(x)
  mpmath: mpmath.e1(x)
