op: logit
extends: _of_one_real.yaml
inputs:
  x: {breakpoints: [0, 0.5, 1]}
impl:
  numpy: scipy.special.logit(x)
  jax: jax.scipy.special.logit(x)
  mpmath: mpmath.log(x / (1 - x))
