op: poisson_logpmf
extends: _poisson.yaml
impl:
  numpy: discrete.poisson_logpmf(k + fraction - loc, mu)
  jax: jax.scipy.stats.poisson.logpmf(k + fraction, mu, loc)
