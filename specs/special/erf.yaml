op: erf
aliases: [Erf]
extends: ../_library_function.yaml
dtypes: [floats]
inputs:
  x: {breakpoints: [-4, 4]}
impl:
  numpy: scipy.special.erf(x)
  jax: lax.erf(x)
  mpmath: mpmath.erf(x)
examples:
  - inputs: {x: [-4, 0, 0.5, 4]}
    expected: [-0.999999985, 0, 0.520499878, 0.999999985]
