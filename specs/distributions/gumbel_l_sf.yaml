op: gumbel_l_sf
extends: _shifted.yaml
impl:
  numpy: np.exp(-np.exp((x - loc) / scale))
  jax: jax.scipy.stats.gumbel_l.sf(x, loc, scale)
