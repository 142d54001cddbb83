op: pareto_logpdf
extends: _pareto.yaml
impl:
  numpy: continuous.pareto_logpdf((x - loc) / scale, b) - np.log(scale)
  jax: jax.scipy.stats.pareto.logpdf(x, b, loc, scale)
output:
  undefined: continuous.is_near_an_end(x, loc, scale, dtype, 1)
