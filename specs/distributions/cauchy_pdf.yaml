op: cauchy_pdf
extends: _shifted.yaml
impl:
  numpy: np.exp(-np.log(np.pi) - np.log1p(((x - loc) / scale) ** 2) - np.log(scale))
  jax: jax.scipy.stats.cauchy.pdf(x, loc, scale)
