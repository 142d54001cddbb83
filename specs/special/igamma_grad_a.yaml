# The reference sums a series of about x terms, which is what bounds the inputs.
op: igamma_grad_a
aliases: [IgammaGradA]
extends: _with_parameters.yaml
imports: [precise, series]
inputs:
  a: {shape: "*s", min: 0.001, max: 100}
  x: {shape: "*s", min: 0.001, max: 100, breakpoints: [1]}
dims:
  s: {rank: [0, 2], max: 9}
impl:
  numpy: series.igamma_grad_a(a, x)
  jax: lax.igamma_grad_a(a, x)
  mpmath: precise.igamma_grad_a(a, x)
