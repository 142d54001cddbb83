op: binom_logpmf
extends: _binom.yaml
impl:
  numpy: discrete.binom_logpmf(k + fraction - loc, n, p)
  jax: jax.scipy.stats.binom.logpmf(k + fraction, n, p, loc)
