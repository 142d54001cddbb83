op: vonmises_logpdf
extends: _vonmises.yaml
impl:
  numpy: continuous.vonmises_logpdf(x, kappa)
  jax: jax.scipy.stats.vonmises.logpdf(x, kappa)
