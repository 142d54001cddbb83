op: log_ndtr
extends: ../_library_function.yaml
imports: [precise]
dtypes: [float32, float64]
inputs:
  x: {breakpoints: [-20, -10, 5, 8]}
impl:
  numpy: scipy.special.log_ndtr(x)
  jax: jax.scipy.special.log_ndtr(x)
  mpmath: mpmath.log1p(-precise.ndtr(-x)) if x > 0 else mpmath.log(precise.ndtr(x))
