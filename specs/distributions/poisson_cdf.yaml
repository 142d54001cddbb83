op: poisson_cdf
extends: _poisson.yaml
impl:
  numpy: np.where(k < loc, 0, scipy.special.gammaincc(k - loc + 1, mu))
  jax: jax.scipy.stats.poisson.cdf(k + fraction, mu, loc)
