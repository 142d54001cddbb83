op: norm_isf
extends: _quantile.yaml
impl:
  numpy: loc - scale * scipy.special.ndtri(q)
  jax: jax.scipy.stats.norm.isf(q, loc, scale)
