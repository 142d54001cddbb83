op: expon_cdf
extends: _shifted.yaml
impl:
  numpy: -np.expm1(-np.maximum((x - loc) / scale, 0))
  jax: jax.scipy.stats.expon.cdf(x, loc, scale)
