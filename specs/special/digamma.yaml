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
output:
  # Neither JAX nor CHLO gives it a value at the pole 0: XLA has NaN, and SciPy and IREE an infinity.
  # A device that flushes subnormals takes them for that pole too.
  undefined: np.abs(x) < (2.0**-1022 if dtype.name == "float64" else 2.0**-126)
examples:
  - inputs: {x: [0.5, 4, 10]}
    expected: [-1.96351003, 1.25611767, 2.25175259]
