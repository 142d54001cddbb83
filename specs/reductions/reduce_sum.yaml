op: reduce_sum
aliases: [ReduceSum, Sum]
extends: _over_axes.yaml
dtypes: [floats, complex, ints]
impl:
  numpy: np.sum(x, tuple(axis for axis in range(len(s)) if over[axis]), x.dtype)
  jax: jnp.sum(x, tuple(axis for axis in range(len(s)) if over[axis]), promote_integers=False)
tolerance: auto
examples:
  - inputs: {x: [[1, 2, 3], [4, 5, 6]]}
    attrs: {over: [false, true]}
    expected: [6, 15]
  - inputs: {x: []}
    expected: 0
