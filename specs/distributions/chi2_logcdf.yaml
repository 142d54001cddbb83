op: chi2_logcdf
extends: _chi2.yaml
impl:
  numpy: continuous.log_of(*continuous.gamma_tails((x - loc) / scale / 2, df / 2))
  jax: jax.scipy.stats.chi2.logcdf(x, df, loc, scale)
