op: reduce_or
extends: _over_axes.yaml
dtypes: [ints]
impl:
  numpy: np.bitwise_or.reduce(x, reducing.axes(over))
  jax: lax.reduce(x, np.zeros((), dtype), lax.bitwise_or, reducing.axes(over))
output: {dtype: dtype}
