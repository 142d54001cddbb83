op: poisson_entropy
extends: _distribution.yaml
inputs:
  mu: {shape: "*s", min: 0, max: 200, breakpoints: [0, 10, 100]}
dims:
  s: {rank: [0, 1], max: 33}
impl:
  numpy: discrete.poisson_entropy(mu)
  jax: jax.scipy.stats.poisson.entropy(mu)
