op: ndtr
extends: ../_library_function.yaml
imports: [precise]
dtypes: [float32, float64]
inputs:
  x: {breakpoints: [-1, 1]}
impl:
  numpy: scipy.special.ndtr(x)
  jax: jax.scipy.special.ndtr(x)
  mpmath: precise.ndtr(x)
