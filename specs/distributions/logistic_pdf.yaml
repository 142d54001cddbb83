op: logistic_pdf
extends: _shifted.yaml
impl:
  numpy: >-
    np.exp(scipy.special.log_expit((x - loc) / scale) + scipy.special.log_expit((loc - x) / scale) - np.log(scale))
  jax: jax.scipy.stats.logistic.pdf(x, loc, scale)
