op: norm_logsf
extends: _shifted.yaml
impl:
  numpy: scipy.special.log_ndtr((loc - x) / scale)
  jax: jax.scipy.stats.norm.logsf(x, loc, scale)
