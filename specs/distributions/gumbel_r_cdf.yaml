op: gumbel_r_cdf
extends: _shifted.yaml
impl:
  numpy: np.exp(-np.exp((loc - x) / scale))
  jax: jax.scipy.stats.gumbel_r.cdf(x, loc, scale)
