op: reduce_max
aliases: [ReduceMax, Max]
extends: _over_axes.yaml
impl:
  numpy: np.max(x, reducing.axes(over), initial=reducing.limits(dtype)[0])
  jax: jnp.max(x, reducing.axes(over), initial=reducing.limits(dtype)[0])
examples:
  - inputs: {x: [[1, 2, 3], [4, 5, 6]]}
    attrs: {over: [true, false]}
    expected: [4, 5, 6]
  - inputs: {x: []}
    expected: -inf
