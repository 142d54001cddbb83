op: sinh
aliases: [Sinh]
extends: ../_library_function.yaml
inputs:
  x: {breakpoints: [-1, 0, 1]}
impl:
  numpy: np.sinh(x)
  jax: jnp.sinh(x)
  mpmath: mpmath.sinh(x)
examples:
  - inputs: {x: [0, 1, -2]}
    expected: [0, 1.17520119, -3.62686041]
