op: pareto_sf
extends: _pareto.yaml
impl:
  numpy: np.exp(-continuous.pareto_hazard((x - loc) / scale, b))
  jax: jax.scipy.stats.pareto.sf(x, b, loc, scale)
