op: cauchy_isf
extends: _quantile.yaml
impl:
  numpy: loc - scale * continuous.cauchy_ppf(q)
  jax: jax.scipy.stats.cauchy.isf(q, loc, scale)
