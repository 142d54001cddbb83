# At 0 and 1, SciPy gives the ends of the support by a convention of its own.
op: bernoulli_ppf
extends: _distribution.yaml
inputs:
  q: {shape: "#*s", min: 0, max: 1, breakpoints: [0, 0.5, 1]}
  p: {shape: "#*s", min: 0, max: 1, breakpoints: [0, 1]}
impl:
  numpy: np.where(q > 1 - p, 1.0, 0.0) + 0 * q
  jax: jax.scipy.stats.bernoulli.ppf(q, p)
output:
  undefined: (q == 0) | (q == 1)
