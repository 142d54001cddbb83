# The parts come least significant first.
op: bitcast_to_narrower
dtypes: [float32, float64, int32, int64, uint32, uint64]
inputs:
  x: {}
attrs:
  to: {dtype: [uint8, int16, int8, uint16]}
impl:
  numpy: x[..., None].copy().view(to)
  jax: lax.bitcast_convert_type(x, to)
output:
  dtype: to
tolerance: exact
skip:
  fuzz: it reads the last bits, which a rounded argument doesn't have right
examples:
  - inputs: {x: [1]}
    attrs: {to: uint8}
    expected: [[0, 0, 128, 63]]
