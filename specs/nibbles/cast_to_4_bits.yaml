# StableHLO's convert leaves open a value that the new type can't hold.
op: cast_to_4_bits
extends: _nibble.yaml
dtypes: [float32, int8]
inputs:
  x: {shape: "*s", min: -8, max: 15, breakpoints: [0.25, 0.75, 2.5, 5]}
attrs:
  to: {dtype: [int4, uint4, float4_e2m1fn]}
impl:
  numpy: x.astype(to)
  jax: x.astype(to)
output:
  dtype: to
  undefined: (x <= dict(int4=-9, uint4=-1).get(to.name, -7)) | (x >= dict(int4=8, uint4=16).get(to.name, 7))
skip:
  grad: JAX takes the derivative of a rounding to be 1
  fuzz: graphs have no 4-bit types
