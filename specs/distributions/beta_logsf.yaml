op: beta_logsf
extends: _beta.yaml
impl:
  numpy: continuous.log_of(*continuous.beta_tails((x - loc) / scale, a, b)[::-1])
  jax: jax.scipy.stats.beta.logsf(x, a, b, loc, scale)
