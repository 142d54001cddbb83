op: expn
extends: _with_parameters.yaml
inputs:
  x: {shape: "*s", breakpoints: [0, 1]}
attrs:
  n: {choice: [2, 0, 3, 10, 50, 5000]}
impl:
  numpy: scipy.special.expn(n, x)
  jax: jax.scipy.special.expn(n, x)
  mpmath: precise.expn(n, x)
