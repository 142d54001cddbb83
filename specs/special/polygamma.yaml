op: polygamma
aliases: [Polygamma]
extends: _with_parameters.yaml
imports: [precise, series]
inputs:
  x: {shape: "*s", finite: true, breakpoints: [-1, 0]}
attrs:
  n: {int: [1, 12]}
impl:
  numpy: series.polygamma(n, x)
  jax: jax.scipy.special.polygamma(n, x)
  mpmath: precise.polygamma(n, x)
