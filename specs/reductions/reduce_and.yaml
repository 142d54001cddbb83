op: reduce_and
extends: _over_axes.yaml
dtypes: [ints]
impl:
  numpy: np.bitwise_and.reduce(x, reducing.axes(over))
  jax: lax.reduce(x, ~np.zeros((), dtype), lax.bitwise_and, reducing.axes(over))
output: {dtype: dtype}
