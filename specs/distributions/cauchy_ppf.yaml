op: cauchy_ppf
extends: _quantile.yaml
impl:
  numpy: loc + scale * continuous.cauchy_ppf(q)
  jax: jax.scipy.stats.cauchy.ppf(q, loc, scale)
