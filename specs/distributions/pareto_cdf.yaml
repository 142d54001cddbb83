op: pareto_cdf
extends: _pareto.yaml
impl:
  numpy: -np.expm1(-continuous.pareto_hazard((x - loc) / scale, b))
  jax: jax.scipy.stats.pareto.cdf(x, b, loc, scale)
