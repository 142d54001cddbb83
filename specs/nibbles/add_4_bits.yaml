# float4 has no infinity and no NaN, so an overflow is open.
op: add_4_bits
extends: _nibble.yaml
inputs:
  y: {shape: "*s"}
impl:
  numpy: x + y
  jax: lax.add(x, y)
output:
  dtype: dtype
  undefined: dtype.name.startswith("float") & (np.abs(x.astype(float) + y.astype(float)) >= 7)
