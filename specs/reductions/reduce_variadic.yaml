# Two operands of different dtypes in one reduction.
op: reduce_variadic
extends: _over_axes.yaml
inputs:
  y: {shape: "*s", dtype: int32}
impl:
  numpy: (np.max(x, reducing.axes(over), initial=reducing.limits(dtype)[0]), np.sum(y, reducing.axes(over), y.dtype))
  jax: >-
    lax.reduce((x, y), (reducing.limits(dtype)[0], np.int32(0)),
    lambda a, b: (lax.max(a[0], b[0]), a[1] + b[1]), reducing.axes(over))
output: {dtype: [dtype, int32]}
