op: bernoulli_cdf
extends: _bernoulli.yaml
impl:
  numpy: np.where(k + fraction < 0, 0, np.where(k + fraction < 1, 1 - p, 1))
  jax: jax.scipy.stats.bernoulli.cdf(k + fraction, p)
