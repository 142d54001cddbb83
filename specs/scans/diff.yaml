op: diff
dtypes: [floats, complex, ints, bool]
inputs:
  x: {shape: "*s"}
dims:
  s: {rank: [1, 8]}
attrs:
  axis: {int: [-len(s), len(s) - 1]}
  order: {int: [1, 3]}
impl:
  numpy: np.diff(x, order, axis)
  jax: jnp.diff(x, order, axis)
