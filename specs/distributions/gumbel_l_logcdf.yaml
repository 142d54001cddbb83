op: gumbel_l_logcdf
extends: _shifted.yaml
impl:
  numpy: continuous.log1mexp(np.exp((x - loc) / scale))
  jax: jax.scipy.stats.gumbel_l.logcdf(x, loc, scale)
