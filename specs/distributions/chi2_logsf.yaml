op: chi2_logsf
extends: _chi2.yaml
impl:
  numpy: continuous.log_of(*continuous.gamma_tails((x - loc) / scale / 2, df / 2)[::-1])
  jax: jax.scipy.stats.chi2.logsf(x, df, loc, scale)
