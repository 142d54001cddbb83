op: bitcast_to_wider
dtypes: [int8, uint8, int16, uint16, float16, bfloat16]
inputs:
  x: {shape: "*s parts"}
attrs:
  to: {dtype: [uint32, int64, float32, float64]}
  parts: {int: [to.itemsize // dtype.itemsize, to.itemsize // dtype.itemsize]}
impl:
  numpy: x.copy().view(to)[..., 0]
  jax: lax.bitcast_convert_type(x, to)
output:
  dtype: to
tolerance: exact
