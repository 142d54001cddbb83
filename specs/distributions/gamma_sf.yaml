op: gamma_sf
extends: _gamma.yaml
impl:
  numpy: continuous.gamma_tails((x - loc) / scale, a)[1]
  jax: jax.scipy.stats.gamma.sf(x, a, loc, scale)
