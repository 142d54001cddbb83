op: gumbel_r_pdf
extends: _shifted.yaml
impl:
  numpy: np.exp(continuous.gumbel_logpdf((loc - x) / scale) - np.log(scale))
  jax: jax.scipy.stats.gumbel_r.pdf(x, loc, scale)
