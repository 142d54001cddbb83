op: expon_sf
extends: _shifted.yaml
impl:
  numpy: np.exp(-np.maximum((x - loc) / scale, 0))
  jax: jax.scipy.stats.expon.sf(x, loc, scale)
