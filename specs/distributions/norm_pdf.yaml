op: norm_pdf
extends: _shifted.yaml
impl:
  numpy: np.exp(-(((x - loc) / scale) ** 2 + np.log(2 * np.pi * scale**2)) / 2)
  jax: jax.scipy.stats.norm.pdf(x, loc, scale)
