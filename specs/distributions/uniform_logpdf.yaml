op: uniform_logpdf
extends: _shifted.yaml
impl:
  numpy: continuous.uniform_logpdf(x, loc, scale)
  jax: jax.scipy.stats.uniform.logpdf(x, loc, scale)
output:
  undefined: continuous.is_near_an_end(x, loc, scale, dtype, 1)
