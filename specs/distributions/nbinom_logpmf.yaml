op: nbinom_logpmf
extends: _nbinom.yaml
impl:
  numpy: discrete.nbinom_logpmf(k + fraction - loc, n, p)
  jax: jax.scipy.stats.nbinom.logpmf(k + fraction, n, p, loc)
