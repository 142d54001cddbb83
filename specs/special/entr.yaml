op: entr
extends: _of_one_real.yaml
inputs:
  x: {breakpoints: [0, 1]}
impl:
  numpy: scipy.special.entr(x)
  jax: jax.scipy.special.entr(x)
  mpmath: -x * mpmath.log(x) if x > 0 else 0 if x == 0 else -mpmath.inf
