op: bernoulli_pmf
extends: _bernoulli.yaml
impl:
  numpy: np.exp(discrete.bernoulli_logpmf(k + fraction - loc, p))
  jax: jax.scipy.stats.bernoulli.pmf(k + fraction, p, loc)
