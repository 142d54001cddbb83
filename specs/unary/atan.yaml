op: atan
aliases: [Atan]
extends: ../_library_function.yaml
inputs:
  x: {breakpoints: [-1, 0, 1]}
impl:
  numpy: np.arctan(x)
  jax: jnp.arctan(x)
  mpmath: mpmath.atan(x)
examples:
  - inputs: {x: [-1, 0, 2]}
    expected: [-0.785398163, 0, 1.10714872]
