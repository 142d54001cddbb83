op: convolve2d
extends: _filter.yaml
dims:
  s: {rank: 2, min: 1, max: 33}
impl:
  numpy: scipy.signal.convolve2d(x, y, mode)
  jax: jax.scipy.signal.convolve2d(x, y, mode)
