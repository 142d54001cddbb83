op: binom_pmf
extends: _binom.yaml
impl:
  numpy: np.exp(discrete.binom_logpmf(k + fraction - loc, n, p))
  jax: jax.scipy.stats.binom.pmf(k + fraction, n, p, loc)
