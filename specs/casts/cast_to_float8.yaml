op: cast_to_float8
dtypes: [floats, float8]
inputs:
  x: {breakpoints: [0.000976562, 448, 464, 57344, 61440]}
attrs:
  to: {dtype: [float8]}
imports: [formats]
skip:
  grad: JAX takes the derivative of a rounding to be 1
impl:
  numpy: formats.rounded(x, to)
  jax: lax.convert_element_type(x, to)
output:
  dtype: to
  # A value past the range of the new type is left open, as in cast.
  undefined: formats.out_of_range(x, to)
tolerance: exact
