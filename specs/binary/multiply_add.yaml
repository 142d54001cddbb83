# A backend may fuse the two, or round between them.
op: multiply_add
aliases: [fma]
extends: _broadcasting.yaml
dtypes: [floats, complex, ints]
inputs:
  z: {shape: "#*s"}
impl:
  numpy: x * y + z
  jax: x * y + z
tolerance: auto
