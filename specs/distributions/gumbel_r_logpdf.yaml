op: gumbel_r_logpdf
extends: _shifted.yaml
impl:
  numpy: continuous.gumbel_logpdf((loc - x) / scale) - np.log(scale)
  jax: jax.scipy.stats.gumbel_r.logpdf(x, loc, scale)
