op: logistic_cdf
extends: _shifted.yaml
impl:
  numpy: scipy.special.expit((x - loc) / scale)
  jax: jax.scipy.stats.logistic.cdf(x, loc, scale)
