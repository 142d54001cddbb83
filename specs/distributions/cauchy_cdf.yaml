op: cauchy_cdf
extends: _shifted.yaml
impl:
  numpy: continuous.cauchy_tails((x - loc) / scale)[0]
  jax: jax.scipy.stats.cauchy.cdf(x, loc, scale)
