op: chi2_logpdf
extends: _chi2.yaml
impl:
  numpy: continuous.gamma_logpdf((x - loc) / scale / 2, df / 2) - np.log(2) - np.log(scale)
  jax: jax.scipy.stats.chi2.logpdf(x, df, loc, scale)
