op: logistic_isf
extends: _quantile.yaml
impl:
  numpy: loc - scale * scipy.special.logit(q)
  jax: jax.scipy.stats.logistic.isf(q, loc, scale)
