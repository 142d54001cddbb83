op: reduce_sum
aliases: [ReduceSum, Sum]
extends: _arithmetic.yaml
dtypes: [floats, complex, ints]
impl:
  numpy: np.sum(x, reducing.axes(over), x.dtype)
  jax: jnp.sum(x, reducing.axes(over), promote_integers=False)
examples:
  - inputs: {x: [[1, 2, 3], [4, 5, 6]]}
    attrs: {over: [false, true]}
    expected: [6, 15]
  - inputs: {x: []}
    expected: 0
