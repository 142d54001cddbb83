op: pareto_ppf
extends: _quantile.yaml
inputs:
  b: {shape: "#*s", min: 0.01, max: 1000, breakpoints: [1, 2]}
impl:
  numpy: loc + scale * (1 - q) ** (-1 / b)
  jax: jax.scipy.stats.pareto.ppf(q, b, loc, scale)
