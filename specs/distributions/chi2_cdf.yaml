op: chi2_cdf
extends: _chi2.yaml
impl:
  numpy: continuous.gamma_tails((x - loc) / scale / 2, df / 2)[0]
  jax: jax.scipy.stats.chi2.cdf(x, df, loc, scale)
