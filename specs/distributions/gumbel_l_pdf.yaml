op: gumbel_l_pdf
extends: _shifted.yaml
impl:
  numpy: np.exp(continuous.gumbel_logpdf((x - loc) / scale) - np.log(scale))
  jax: jax.scipy.stats.gumbel_l.pdf(x, loc, scale)
