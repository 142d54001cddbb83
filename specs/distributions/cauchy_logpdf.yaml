op: cauchy_logpdf
extends: _shifted.yaml
impl:
  numpy: -np.log(np.pi) - np.log1p(((x - loc) / scale) ** 2) - np.log(scale)
  jax: jax.scipy.stats.cauchy.logpdf(x, loc, scale)
