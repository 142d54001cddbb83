op: geom_logpmf
extends: _geom.yaml
impl:
  numpy: discrete.geom_logpmf(k + fraction - loc, p)
  jax: jax.scipy.stats.geom.logpmf(k + fraction, p, loc)
