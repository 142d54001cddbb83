op: uniform_cdf
extends: _shifted.yaml
impl:
  numpy: np.clip((x - loc) / scale, 0, 1)
  jax: jax.scipy.stats.uniform.cdf(x, loc, scale)
