op: asin
aliases: [Asin]
extends: ../_library_function.yaml
inputs:
  x: {breakpoints: [-1, 0, 1]}
impl:
  numpy: np.arcsin(x)
  jax: jnp.arcsin(x)
  mpmath: mpmath.asin(x)
examples:
  - inputs: {x: [-1, 0, 0.5, 1]}
    expected: [-1.57079633, 0, 0.523598776, 1.57079633]
