op: gumbel_r_logsf
extends: _shifted.yaml
impl:
  numpy: continuous.log1mexp(np.exp((loc - x) / scale))
  jax: jax.scipy.stats.gumbel_r.logsf(x, loc, scale)
