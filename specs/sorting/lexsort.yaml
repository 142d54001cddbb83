op: lexsort
dtypes: [float32, int32, bool]
inputs:
  x: {shape: "*s"}
  y: {shape: "*s"}
dims:
  s: {rank: [1, 3], max: 300}
attrs:
  axis: {int: [-len(s), len(s) - 1]}
impl:
  numpy: np.lexsort((x, y), axis)
  jax: jnp.lexsort((x, y), axis)
tolerance: exact
