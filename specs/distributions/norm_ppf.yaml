op: norm_ppf
extends: _quantile.yaml
impl:
  numpy: loc + scale * scipy.special.ndtri(q)
  jax: jax.scipy.stats.norm.ppf(q, loc, scale)
