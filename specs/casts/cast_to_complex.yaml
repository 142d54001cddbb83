op: cast_to_complex
dtypes: [floats, complex, ints, bool]
inputs:
  x: {}
attrs:
  to: {dtype: [complex]}
imports: [formats]
impl:
  numpy: x.astype(to)
  jax: lax.convert_element_type(x, to)
output:
  dtype: to
  # A value past the range of the new type is left open, as in cast.
  undefined: formats.out_of_range(x, to)
tolerance: exact
