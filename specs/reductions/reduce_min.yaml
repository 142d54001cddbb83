op: reduce_min
aliases: [ReduceMin, Min]
extends: _over_axes.yaml
impl:
  numpy: np.min(x, tuple(axis for axis in range(len(s)) if over[axis]), initial=dtype.type(np.iinfo(dtype).max) if dtype.kind in "iu" else np.inf)
  jax: jnp.min(x, tuple(axis for axis in range(len(s)) if over[axis]), initial=dtype.type(np.iinfo(dtype).max) if dtype.kind in "iu" else np.inf)
examples:
  - inputs: {x: [[1, 2, 3], [4, 5, 6]]}
    attrs: {over: [true, false]}
    expected: [1, 2, 3]
  - inputs: {x: []}
    expected: inf
