op: logistic_ppf
extends: _quantile.yaml
impl:
  numpy: loc + scale * scipy.special.logit(q)
  jax: jax.scipy.stats.logistic.ppf(q, loc, scale)
