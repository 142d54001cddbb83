op: norm_cdf
extends: _shifted.yaml
impl:
  numpy: scipy.special.ndtr((x - loc) / scale)
  jax: jax.scipy.stats.norm.cdf(x, loc, scale)
