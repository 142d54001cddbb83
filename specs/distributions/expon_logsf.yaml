op: expon_logsf
extends: _shifted.yaml
impl:
  numpy: 0 - np.maximum((x - loc) / scale, 0)
  jax: jax.scipy.stats.expon.logsf(x, loc, scale)
