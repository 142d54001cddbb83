op: nbinom_pmf
extends: _nbinom.yaml
impl:
  numpy: np.exp(discrete.nbinom_logpmf(k + fraction - loc, n, p))
  jax: jax.scipy.stats.nbinom.pmf(k + fraction, n, p, loc)
