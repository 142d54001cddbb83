op: gennorm_pdf
extends: _gennorm.yaml
impl:
  numpy: np.exp(continuous.gennorm_logpdf(x, beta))
  jax: jax.scipy.stats.gennorm.pdf(x, beta)
