op: reduce_min
aliases: [ReduceMin, Min]
extends: _over_axes.yaml
impl:
  numpy: np.min(x, reducing.axes(over), initial=reducing.limits(dtype)[1])
  jax: jnp.min(x, reducing.axes(over), initial=reducing.limits(dtype)[1])
examples:
  - inputs: {x: [[1, 2, 3], [4, 5, 6]]}
    attrs: {over: [true, false]}
    expected: [1, 2, 3]
  - inputs: {x: []}
    expected: inf
