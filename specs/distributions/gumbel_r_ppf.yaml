op: gumbel_r_ppf
extends: _quantile.yaml
impl:
  numpy: loc - scale * np.log(-np.log(q))
  jax: jax.scipy.stats.gumbel_r.ppf(q, loc, scale)
