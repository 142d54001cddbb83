op: logistic_logpdf
extends: _shifted.yaml
impl:
  numpy: scipy.special.log_expit((x - loc) / scale) + scipy.special.log_expit((loc - x) / scale) - np.log(scale)
  jax: jax.scipy.stats.logistic.logpdf(x, loc, scale)
