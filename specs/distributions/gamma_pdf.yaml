op: gamma_pdf
extends: _gamma.yaml
impl:
  numpy: np.exp(continuous.gamma_logpdf((x - loc) / scale, a) - np.log(scale))
  jax: jax.scipy.stats.gamma.pdf(x, a, loc, scale)
