op: acos
aliases: [Acos]
extends: ../_library_function.yaml
inputs:
  x: {breakpoints: [-1, 0, 1]}
impl:
  numpy: np.arccos(x)
  jax: jnp.arccos(x)
  mpmath: mpmath.acos(x)
examples:
  - inputs: {x: [-1, 0, 0.5, 1]}
    expected: [3.14159265, 1.57079633, 1.04719755, 0]
