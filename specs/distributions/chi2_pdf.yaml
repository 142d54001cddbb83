op: chi2_pdf
extends: _chi2.yaml
impl:
  numpy: np.exp(continuous.gamma_logpdf((x - loc) / scale / 2, df / 2) - np.log(2) - np.log(scale))
  jax: jax.scipy.stats.chi2.pdf(x, df, loc, scale)
