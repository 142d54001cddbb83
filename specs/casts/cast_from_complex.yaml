# The imaginary part is dropped, except that it makes a value true.
op: cast_from_complex
dtypes: [complex]
inputs:
  x: {}
attrs:
  to: {dtype: [float32, bool, float64, float16]}
imports: [formats]
impl:
  numpy: x != 0 if to == bool else x.real.astype(to)
  jax: x.astype(to)
output:
  dtype: to
  # A value past the range of the new type is left open, as in cast.
  undefined: formats.out_of_range(x.real, to)
tolerance: exact
