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
tolerance: exact
