# JAX leaves it undefined below 0.
op: log1mexp
extends: ../_library_function.yaml
dtypes: [floats]
inputs:
  x: {min: 0, breakpoints: [0.693147]}
impl:
  numpy: np.where(x < 1, np.log(-np.expm1(-x)), np.log1p(-np.exp(-x)))
  jax: jax.nn.log1mexp(x)
  mpmath: mpmath.log(-mpmath.expm1(-x)) if x < 1 else mpmath.log1p(-mpmath.exp(-x))
