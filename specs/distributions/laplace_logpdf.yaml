op: laplace_logpdf
extends: _shifted.yaml
impl:
  numpy: -np.abs((x - loc) / scale) - np.log(2) - np.log(scale)
  jax: jax.scipy.stats.laplace.logpdf(x, loc, scale)
