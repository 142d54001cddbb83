op: gather_4_bits
extends: _nibble.yaml
inputs:
  x: {shape: "n *s"}
  i: {shape: "k", dtype: int32, min: 0, max: n - 1}
dims:
  n: {min: 1}
  k: {max: 130}
  s: {rank: [0, 1], max: 33}
impl:
  numpy: x[i]
  jax: x[i]
output:
  dtype: dtype
