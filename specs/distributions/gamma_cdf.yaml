op: gamma_cdf
extends: _gamma.yaml
impl:
  numpy: continuous.gamma_tails((x - loc) / scale, a)[0]
  jax: jax.scipy.stats.gamma.cdf(x, a, loc, scale)
