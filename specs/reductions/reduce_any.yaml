op: reduce_any
aliases: [ReduceAny, Any]
extends: _over_axes.yaml
dtypes: [bool]
impl:
  numpy: np.any(x, reducing.axes(over))
  jax: jnp.any(x, reducing.axes(over))
output:
  dtype: bool
examples:
  - inputs: {x: [[false, true], [false, false]]}
    attrs: {over: [false, true]}
    expected: [true, false]
