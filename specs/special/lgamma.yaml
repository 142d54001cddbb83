# C gives +inf at -inf, as XLA does. SciPy gives -inf.
op: lgamma
aliases: [Lgamma, gammaln]
extends: ../_library_function.yaml
dtypes: [floats]
inputs:
  x: {breakpoints: [0, 0.5, 1, 2]}
impl:
  numpy: np.where(np.isinf(x), np.inf, scipy.special.gammaln(x))
  jax: lax.lgamma(x)
  mpmath: mpmath.loggamma(x).real
examples:
  - inputs: {x: [0.5, 4, 10]}
    expected: [0.572364943, 1.79175947, 12.8018275]
