op: beta_logpdf
extends: _beta.yaml
impl:
  numpy: continuous.beta_logpdf((x - loc) / scale, a, b) - np.log(scale)
  jax: jax.scipy.stats.beta.logpdf(x, a, b, loc, scale)
output:
  undefined: continuous.is_near_an_end(x, loc, scale, dtype, 1)
