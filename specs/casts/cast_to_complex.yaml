op: cast_to_complex
dtypes: [floats, complex, ints, bool]
inputs:
  x: {}
attrs:
  to: {dtype: [complex]}
impl:
  numpy: x.astype(to)
  jax: lax.convert_element_type(x, to)
output:
  dtype: to
tolerance: exact
