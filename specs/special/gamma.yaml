op: gamma
extends: ../_library_function.yaml
imports: [series]
inputs:
  x: {breakpoints: [-1, 0, 0.5, 1]}
impl:
  numpy: series.gamma(x)
  jax: jax.scipy.special.gamma(x)
  mpmath: mpmath.gamma(x)
output:
  error: normwise  # as with SciPy's, a small part is only accurate relative to the other
