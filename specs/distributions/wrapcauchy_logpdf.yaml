op: wrapcauchy_logpdf
extends: _wrapcauchy.yaml
impl:
  numpy: continuous.wrapcauchy_logpdf(x, c)
  jax: jax.scipy.stats.wrapcauchy.logpdf(x, c)
