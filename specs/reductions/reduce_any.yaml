op: reduce_any
aliases: [ReduceAny, Any]
extends: _over_axes.yaml
dtypes: [bool]
impl:
  numpy: np.any(x, tuple(axis for axis in range(len(s)) if over[axis]))
  jax: jnp.any(x, tuple(axis for axis in range(len(s)) if over[axis]))
output:
  dtype: bool
examples:
  - inputs: {x: [[false, true], [false, false]]}
    attrs: {over: [false, true]}
    expected: [true, false]
