op: logistic_sf
extends: _shifted.yaml
impl:
  numpy: scipy.special.expit((loc - x) / scale)
  jax: jax.scipy.stats.logistic.sf(x, loc, scale)
