op: unique
aliases: [UniqueWithCounts]
imports: [ranking]
dtypes: [floats, ints, bool]
inputs:
  x: {shape: n}
dims:
  n: {min: 1, max: 260}
attrs:
  size: {int: [1, n + 2]}
impl:
  numpy: ranking.unique(x, size)
  jax: jnp.unique(x, return_counts=True, size=size, fill_value=dtype.type(0))
tolerance: exact
examples:
  - inputs: {x: [3, nan, 1, 3, nan]}
    attrs: {size: 4}
    expected: [[1, 3, nan, 0], [1, 2, 2, 0]]
