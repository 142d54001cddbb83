op: betabinom_pmf
extends: _betabinom.yaml
impl:
  numpy: np.exp(discrete.betabinom_logpmf(k + fraction - loc, n, a, b))
  jax: jax.scipy.stats.betabinom.pmf(k + fraction, n, a, b, loc)
