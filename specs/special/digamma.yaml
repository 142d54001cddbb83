# XLA defines it as NaN at every pole. SciPy does so too, except at 0.
op: digamma
aliases: [Digamma]
extends: ../_library_function.yaml
dtypes: [floats]
inputs:
  x: {breakpoints: [0, 0.5, 1]}
impl:
  numpy: np.where(x == 0, np.nan, scipy.special.digamma(x))
  jax: lax.digamma(x)
  mpmath: mpmath.digamma(x)
examples:
  - inputs: {x: [0.5, 4, 10]}
    expected: [-1.96351003, 1.25611767, 2.25175259]
