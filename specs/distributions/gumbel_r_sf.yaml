op: gumbel_r_sf
extends: _shifted.yaml
impl:
  numpy: -np.expm1(-np.exp((loc - x) / scale))
  jax: jax.scipy.stats.gumbel_r.sf(x, loc, scale)
