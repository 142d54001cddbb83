op: pareto_pdf
extends: _pareto.yaml
impl:
  numpy: np.exp(continuous.pareto_logpdf((x - loc) / scale, b) - np.log(scale))
  jax: jax.scipy.stats.pareto.pdf(x, b, loc, scale)
output:
  undefined: continuous.is_near_an_end(x, loc, scale, dtype, 1)
