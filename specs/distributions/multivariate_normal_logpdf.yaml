op: multivariate_normal_logpdf
extends: _multivariate_normal.yaml
impl:
  numpy: continuous.multivariate_normal_logpdf(x, mean, (cov + cov.T) / 2)
  jax: jax.scipy.stats.multivariate_normal.logpdf(x, mean, (cov + cov.T) / 2)
