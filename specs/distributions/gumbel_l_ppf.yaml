op: gumbel_l_ppf
extends: _quantile.yaml
impl:
  numpy: loc + scale * np.log(-np.log1p(-q))
  jax: jax.scipy.stats.gumbel_l.ppf(q, loc, scale)
