op: laplace_cdf
extends: _shifted.yaml
impl:
  numpy: continuous.laplace_cdf((x - loc) / scale)
  jax: jax.scipy.stats.laplace.cdf(x, loc, scale)
