op: uniform_ppf
extends: _quantile.yaml
impl:
  numpy: loc + scale * q
  jax: jax.scipy.stats.uniform.ppf(q, loc, scale)
