# JAX documents that it takes the order with the fewest multiplications, which decides what underflows.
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
  numpy: x @ y @ z if a * c * (b + d) <= b * d * (a + c) else x @ (y @ z)
  jax: jnp.linalg.multi_dot([x, y, z])
