op: pareto_logcdf
extends: _pareto.yaml
impl:
  numpy: continuous.log1mexp(continuous.pareto_hazard((x - loc) / scale, b))
  jax: jax.scipy.stats.pareto.logcdf(x, b, loc, scale)
