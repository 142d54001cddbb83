op: laplace_pdf
extends: _shifted.yaml
impl:
  numpy: np.exp(-np.abs((x - loc) / scale) - np.log(2) - np.log(scale))
  jax: jax.scipy.stats.laplace.pdf(x, loc, scale)
