op: gumbel_l_cdf
extends: _shifted.yaml
impl:
  numpy: -np.expm1(-np.exp((x - loc) / scale))
  jax: jax.scipy.stats.gumbel_l.cdf(x, loc, scale)
