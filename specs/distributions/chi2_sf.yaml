op: chi2_sf
extends: _chi2.yaml
impl:
  numpy: continuous.gamma_tails((x - loc) / scale / 2, df / 2)[1]
  jax: jax.scipy.stats.chi2.sf(x, df, loc, scale)
