op: geom_pmf
extends: _geom.yaml
impl:
  numpy: np.exp(discrete.geom_logpmf(k + fraction - loc, p))
  jax: jax.scipy.stats.geom.pmf(k + fraction, p, loc)
