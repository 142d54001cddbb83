op: dirichlet_logpdf
extends: _dirichlet.yaml
impl:
  numpy: continuous.dirichlet_logpdf(np.concatenate([x, 1 - x.sum(0, keepdims=True)]), alpha)
  jax: jax.scipy.stats.dirichlet.logpdf(x, alpha)
