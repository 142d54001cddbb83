op: uniform_pdf
extends: _shifted.yaml
impl:
  numpy: np.exp(continuous.uniform_logpdf(x, loc, scale))
  jax: jax.scipy.stats.uniform.pdf(x, loc, scale)
output:
  undefined: continuous.is_near_an_end(x, loc, scale, dtype, 1)
