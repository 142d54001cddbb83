op: select_n
dtypes: [floats, float8, complex, ints, bool]
inputs:
  which: {dtype: int32, min: 0, max: count - 1}
  x: {}
  y: {}
  z: {}
  w: {}
attrs:
  count: {choice: [3, 4, 2, 1]}
impl:
  numpy: np.where(which == 0, x, np.where(which == 1, y, np.where(which == 2, z, w)))
  jax: lax.select_n(which, *[x, y, z, w][:count])
tolerance: exact
