op: cast_from_float8
dtypes: [float8]
inputs:
  x: {}
attrs:
  to: {dtype: [floats, bool]}
impl:
  numpy: x.astype(np.float64).astype(to)
  jax: lax.convert_element_type(x, to)
output:
  dtype: to
tolerance: exact
