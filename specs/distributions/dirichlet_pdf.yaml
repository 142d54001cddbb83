op: dirichlet_pdf
extends: _dirichlet.yaml
impl:
  numpy: np.exp(continuous.dirichlet_logpdf(np.concatenate([x, 1 - x.sum(0, keepdims=True)]), alpha))
  jax: jax.scipy.stats.dirichlet.pdf(x, alpha)
