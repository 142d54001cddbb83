op: gennorm_logpdf
extends: _gennorm.yaml
impl:
  numpy: continuous.gennorm_logpdf(x, beta)
  jax: jax.scipy.stats.gennorm.logpdf(x, beta)
