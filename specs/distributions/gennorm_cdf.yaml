op: gennorm_cdf
extends: _gennorm.yaml
impl:
  numpy: continuous.gennorm_cdf(x, beta)
  jax: jax.scipy.stats.gennorm.cdf(x, beta)
