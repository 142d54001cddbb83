op: pareto_logsf
extends: _pareto.yaml
impl:
  numpy: 0 - continuous.pareto_hazard((x - loc) / scale, b)
  jax: jax.scipy.stats.pareto.logsf(x, b, loc, scale)
