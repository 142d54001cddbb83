op: tanh
aliases: [Tanh]
extends: ../_library_function.yaml
inputs:
  x: {breakpoints: [-10, 0, 10]}
impl:
  numpy: np.tanh(x)
  jax: jnp.tanh(x)
  mpmath: mpmath.tanh(x)
output:
  compare: (out, (np.abs(out) > 1) & (dtype.kind != "c"))  # not even one ULP outside [-1, 1]
examples:
  - inputs: {x: [-1, 0, 0.5]}
    expected: [-0.761594156, 0, 0.462117157]
  - inputs: {x: [10, 12, 20, 1e30, inf, -10, -12, -20, -1e30, -inf, nan]}
    tolerance: exact
    expected: [1, 1, 1, 1, 1, -1, -1, -1, -1, -1, nan]
