# The imaginary part is dropped, except that it makes a value true.
op: cast_from_complex
dtypes: [complex]
inputs:
  x: {}
attrs:
  to: {dtype: [float32, bool, float64, float16]}
impl:
  numpy: x != 0 if to == bool else x.real.astype(to)
  jax: x.astype(to)
output:
  dtype: to
tolerance: exact
