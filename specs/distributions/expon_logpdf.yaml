op: expon_logpdf
extends: _shifted.yaml
impl:
  numpy: continuous.expon_logpdf((x - loc) / scale) - np.log(scale)
  jax: jax.scipy.stats.expon.logpdf(x, loc, scale)
