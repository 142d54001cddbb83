op: spence
aliases: [Spence]
extends: ../_library_function.yaml
imports: [precise]
dtypes: [float32, float64]
inputs:
  x: {breakpoints: [0, 0.5, 1, 1.5, 2]}
impl:
  numpy: np.where(x == np.inf, -np.inf, scipy.special.spence(x))
  jax: jax.scipy.special.spence(x)
  mpmath: precise.spence(x)
