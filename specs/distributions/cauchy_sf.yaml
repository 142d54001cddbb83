op: cauchy_sf
extends: _shifted.yaml
impl:
  numpy: continuous.cauchy_tails((x - loc) / scale)[1]
  jax: jax.scipy.stats.cauchy.sf(x, loc, scale)
