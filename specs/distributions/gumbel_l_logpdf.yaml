op: gumbel_l_logpdf
extends: _shifted.yaml
impl:
  numpy: continuous.gumbel_logpdf((x - loc) / scale) - np.log(scale)
  jax: jax.scipy.stats.gumbel_l.logpdf(x, loc, scale)
