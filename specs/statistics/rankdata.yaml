op: rankdata
extends: _sample.yaml
dtypes: [float32, int32]
dims:
  s: {rank: [1, 2], min: 1, max: 130}
attrs:
  method: {choice: [average, min, max, dense, ordinal]}
impl:
  numpy: scipy.stats.rankdata(x, method, axis=axis) * 1.0
  jax: jax.scipy.stats.rankdata(x, method, axis=axis).astype(float)
tolerance: exact
skip:
  grad: ranks are whole numbers or halves
