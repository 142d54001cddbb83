op: truncnorm_logsf
extends: _truncnorm.yaml
impl:
  numpy: continuous.truncnorm_logcdf((loc - x) / scale, -b, -a)
  jax: jax.scipy.stats.truncnorm.logsf(x, a, b, loc, scale)
