op: truncnorm_logcdf
extends: _truncnorm.yaml
impl:
  numpy: continuous.truncnorm_logcdf((x - loc) / scale, a, b)
  jax: jax.scipy.stats.truncnorm.logcdf(x, a, b, loc, scale)
