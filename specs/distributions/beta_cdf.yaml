op: beta_cdf
extends: _beta.yaml
impl:
  numpy: continuous.beta_tails((x - loc) / scale, a, b)[0]
  jax: jax.scipy.stats.beta.cdf(x, a, b, loc, scale)
