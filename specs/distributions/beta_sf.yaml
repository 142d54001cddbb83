op: beta_sf
extends: _beta.yaml
impl:
  numpy: continuous.beta_tails((x - loc) / scale, a, b)[1]
  jax: jax.scipy.stats.beta.sf(x, a, b, loc, scale)
