op: reduce_xor
extends: _over_axes.yaml
dtypes: [ints, bool]
impl:
  numpy: np.bitwise_xor.reduce(x, reducing.axes(over))
  jax: lax.reduce(x, np.zeros((), dtype), lax.bitwise_xor, reducing.axes(over))
output: {dtype: dtype}
