op: cauchy_logcdf
extends: _shifted.yaml
impl:
  numpy: continuous.log_of(*continuous.cauchy_tails((x - loc) / scale))
  jax: jax.scipy.stats.cauchy.logcdf(x, loc, scale)
