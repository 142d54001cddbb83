op: gumbel_r_logcdf
extends: _shifted.yaml
impl:
  numpy: 0 - np.exp((loc - x) / scale)
  jax: jax.scipy.stats.gumbel_r.logcdf(x, loc, scale)
