op: expon_pdf
extends: _shifted.yaml
impl:
  numpy: np.exp(continuous.expon_logpdf((x - loc) / scale) - np.log(scale))
  jax: jax.scipy.stats.expon.pdf(x, loc, scale)
