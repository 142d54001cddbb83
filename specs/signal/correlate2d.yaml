op: correlate2d
extends: _filter.yaml
dims:
  s: {rank: 2, min: 1, max: 33}
impl:
  numpy: scipy.signal.correlate2d(x, y, mode)
  jax: jax.scipy.signal.correlate2d(x, y, mode)
