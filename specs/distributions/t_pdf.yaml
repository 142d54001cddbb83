op: t_pdf
extends: _t.yaml
impl:
  numpy: np.exp(continuous.t_logpdf((x - loc) / scale, df) - np.log(scale))
  jax: jax.scipy.stats.t.pdf(x, df, loc, scale)
