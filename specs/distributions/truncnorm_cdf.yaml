op: truncnorm_cdf
extends: _truncnorm.yaml
impl:
  numpy: np.exp(continuous.truncnorm_logcdf((x - loc) / scale, a, b))
  jax: jax.scipy.stats.truncnorm.cdf(x, a, b, loc, scale)
