op: norm_logcdf
extends: _shifted.yaml
impl:
  numpy: scipy.special.log_ndtr((x - loc) / scale)
  jax: jax.scipy.stats.norm.logcdf(x, loc, scale)
