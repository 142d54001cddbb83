op: reduce_max
aliases: [ReduceMax, Max]
extends: _over_axes.yaml
impl:
  numpy: np.max(x, tuple(axis for axis in range(len(s)) if over[axis]), initial=dtype.type(np.iinfo(dtype).min) if dtype.kind in "iu" else -np.inf)
  jax: jnp.max(x, tuple(axis for axis in range(len(s)) if over[axis]), initial=dtype.type(np.iinfo(dtype).min) if dtype.kind in "iu" else -np.inf)
examples:
  - inputs: {x: [[1, 2, 3], [4, 5, 6]]}
    attrs: {over: [true, false]}
    expected: [4, 5, 6]
  - inputs: {x: []}
    expected: -inf
