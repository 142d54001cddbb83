op: vonmises_pdf
extends: _vonmises.yaml
impl:
  numpy: np.exp(continuous.vonmises_logpdf(x, kappa))
  jax: jax.scipy.stats.vonmises.pdf(x, kappa)
