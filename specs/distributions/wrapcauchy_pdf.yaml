op: wrapcauchy_pdf
extends: _wrapcauchy.yaml
impl:
  numpy: np.exp(continuous.wrapcauchy_logpdf(x, c))
  jax: jax.scipy.stats.wrapcauchy.pdf(x, c)
