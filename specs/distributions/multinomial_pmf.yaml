op: multinomial_pmf
extends: _multinomial.yaml
impl:
  numpy: np.exp(discrete.multinomial_logpmf(x, p))
  jax: jax.scipy.stats.multinomial.pmf(x, x.sum(), p)
