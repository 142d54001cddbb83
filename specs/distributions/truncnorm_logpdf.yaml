op: truncnorm_logpdf
extends: _truncnorm.yaml
impl:
  numpy: continuous.truncnorm_logpdf((x - loc) / scale, a, b) - np.log(scale)
  jax: jax.scipy.stats.truncnorm.logpdf(x, a, b, loc, scale)
output:
  undefined: continuous.is_near_an_end(x, loc, scale, dtype, a, b)
