op: multivariate_normal_pdf
extends: _multivariate_normal.yaml
impl:
  numpy: np.exp(continuous.multivariate_normal_logpdf(x, mean, (cov + cov.T) / 2))
  jax: jax.scipy.stats.multivariate_normal.pdf(x, mean, (cov + cov.T) / 2)
