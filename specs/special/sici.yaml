op: sici
extends: _with_parameters.yaml
inputs:
  x: {shape: "*s", breakpoints: [0, 4, 8, 1e9]}
impl:
  numpy: tuple(scipy.special.sici(x))
  jax: jax.scipy.special.sici(x)
  mpmath: (mpmath.si(x), mpmath.ci(abs(x)))
