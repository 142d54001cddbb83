op: norm_sf
extends: _shifted.yaml
impl:
  numpy: scipy.special.ndtr((loc - x) / scale)
  jax: jax.scipy.stats.norm.sf(x, loc, scale)
