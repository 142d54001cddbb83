op: beta_logcdf
extends: _beta.yaml
impl:
  numpy: continuous.log_of(*continuous.beta_tails((x - loc) / scale, a, b))
  jax: jax.scipy.stats.beta.logcdf(x, a, b, loc, scale)
