# The order of the products is free, so the values keep every order in range.
op: multi_dot
dtypes: [float32, complex64, int32]
inputs:
  x: {shape: "a b", min: -1e6, max: 1e6}
  y: {shape: "b c", min: -1e6, max: 1e6}
  z: {shape: "c d", min: -1e6, max: 1e6}
dims:
  a: {min: 1, max: 33}
  b: {min: 1, max: 33}
  c: {min: 1, max: 33}
  d: {min: 1, max: 33}
impl:
  numpy: x @ y @ z
  jax: jnp.linalg.multi_dot([x, y, z])
