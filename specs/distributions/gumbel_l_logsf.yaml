op: gumbel_l_logsf
extends: _shifted.yaml
impl:
  numpy: 0 - np.exp((x - loc) / scale)
  jax: jax.scipy.stats.gumbel_l.logsf(x, loc, scale)
