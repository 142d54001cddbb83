op: gamma_logcdf
extends: _gamma.yaml
impl:
  numpy: continuous.log_of(*continuous.gamma_tails((x - loc) / scale, a))
  jax: jax.scipy.stats.gamma.logcdf(x, a, loc, scale)
