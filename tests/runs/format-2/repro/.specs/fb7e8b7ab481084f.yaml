op: tanh
dtypes: [floats, complex]
inputs:
  x:
    breakpoints: [-10, 0, 10]
tolerance:
  floats: {ulp: 16}
  complex: auto
  float16: {ulp: 4}
  bfloat16: {ulp: 4}
aliases: [Tanh]
impl:
  numpy: np.tanh(x)
  jax: jnp.tanh(x)
  mpmath: mpmath.tanh(x)
output: {compare: '(out, (np.abs(out) > 1) & (dtype.kind != "c"))'}
examples:
- inputs:
    x: [-1, 0, 0.5]
  expected: [-0.761594156, 0, 0.462117157]
- inputs:
    x: [10, 12, 20, 1.0e+30, .inf, -10, -12, -20, -1.0e+30, -.inf, .nan]
  tolerance: exact
  expected: [1, 1, 1, 1, 1, -1, -1, -1, -1, -1, .nan]
