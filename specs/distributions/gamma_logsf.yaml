op: gamma_logsf
extends: _gamma.yaml
impl:
  numpy: continuous.log_of(*continuous.gamma_tails((x - loc) / scale, a)[::-1])
  jax: jax.scipy.stats.gamma.logsf(x, a, loc, scale)
