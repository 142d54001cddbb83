op: expon_logcdf
extends: _shifted.yaml
impl:
  numpy: continuous.log1mexp(np.maximum((x - loc) / scale, 0))
  jax: jax.scipy.stats.expon.logcdf(x, loc, scale)
