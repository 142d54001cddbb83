op: truncnorm_sf
extends: _truncnorm.yaml
impl:
  numpy: np.exp(continuous.truncnorm_logcdf((loc - x) / scale, -b, -a))
  jax: jax.scipy.stats.truncnorm.sf(x, a, b, loc, scale)
