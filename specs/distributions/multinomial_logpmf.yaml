op: multinomial_logpmf
extends: _multinomial.yaml
impl:
  numpy: discrete.multinomial_logpmf(x, p)
  jax: jax.scipy.stats.multinomial.logpmf(x, x.sum(), p)
