op: loggamma
extends: ../_library_function.yaml
inputs:
  x: {breakpoints: [0, 0.5, 1, 2]}
dims:
  shape: {rank: [0, 2], max: 17}
impl:
  numpy: np.where((x == 0) & (dtype.kind != "c"), np.nan, scipy.special.loggamma(x))
  jax: jax.scipy.special.loggamma(x)
  mpmath: mpmath.loggamma(x)
