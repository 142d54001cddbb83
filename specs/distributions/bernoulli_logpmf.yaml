op: bernoulli_logpmf
extends: _bernoulli.yaml
impl:
  numpy: discrete.bernoulli_logpmf(k + fraction - loc, p)
  jax: jax.scipy.stats.bernoulli.logpmf(k + fraction, p, loc)
