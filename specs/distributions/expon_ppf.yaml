op: expon_ppf
extends: _quantile.yaml
impl:
  numpy: loc - scale * np.log1p(-q)
  jax: jax.scipy.stats.expon.ppf(q, loc, scale)
