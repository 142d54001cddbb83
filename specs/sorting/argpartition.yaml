# The order on either side of the pivot is open, and so is the place of a NaN.
op: argpartition
dtypes: [float32, int32]
inputs:
  x: {shape: "*batch n", min: -inf, max: inf}
dims:
  batch: {rank: [0, 1], max: 9}
  n: {min: 1, max: 300}
attrs:
  k: {int: [0, n - 1]}
impl:
  numpy: np.argsort(x, -1, "stable")
  jax: jnp.argpartition(x, k)
output:
  compare: >-
    (np.sort(out, -1), np.sort(np.take_along_axis(x, out[..., :k], -1), -1), np.take_along_axis(x, out[..., k : k +
    1], -1))
tolerance: exact
