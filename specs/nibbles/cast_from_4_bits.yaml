op: cast_from_4_bits
extends: _nibble.yaml
attrs:
  to: {dtype: [int8, float32, bfloat16, int32, float16, bool]}
impl:
  numpy: x.astype(np.float32).astype(to)
  jax: x.astype(to)
output:
  dtype: to
examples:
  - inputs: {x: [-8, -1, 7]}
    dtype: int4
    attrs: {to: int8}
    expected: [-8, -1, 7]
