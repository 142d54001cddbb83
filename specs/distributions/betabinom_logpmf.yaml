op: betabinom_logpmf
extends: _betabinom.yaml
impl:
  numpy: discrete.betabinom_logpmf(k + fraction - loc, n, a, b)
  jax: jax.scipy.stats.betabinom.logpmf(k + fraction, n, a, b, loc)
