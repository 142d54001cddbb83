op: truncnorm_pdf
extends: _truncnorm.yaml
impl:
  numpy: np.exp(continuous.truncnorm_logpdf((x - loc) / scale, a, b) - np.log(scale))
  jax: jax.scipy.stats.truncnorm.pdf(x, a, b, loc, scale)
output:
  undefined: continuous.is_near_an_end(x, loc, scale, dtype, a, b)
