op: poisson_pmf
extends: _poisson.yaml
impl:
  numpy: np.exp(discrete.poisson_logpmf(k + fraction - loc, mu))
  jax: jax.scipy.stats.poisson.pmf(k + fraction, mu, loc)
