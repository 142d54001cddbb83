op: t_logpdf
extends: _t.yaml
impl:
  numpy: continuous.t_logpdf((x - loc) / scale, df) - np.log(scale)
  jax: jax.scipy.stats.t.logpdf(x, df, loc, scale)
