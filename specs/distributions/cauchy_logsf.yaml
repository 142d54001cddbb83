op: cauchy_logsf
extends: _shifted.yaml
impl:
  numpy: continuous.log_of(*continuous.cauchy_tails((x - loc) / scale)[::-1])
  jax: jax.scipy.stats.cauchy.logsf(x, loc, scale)
