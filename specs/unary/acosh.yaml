op: acosh
aliases: [Acosh]
extends: ../_library_function.yaml
inputs:
  x: {breakpoints: [-1, 1]}
impl:
  numpy: np.arccosh(x)
  jax: jnp.arccosh(x)
  mpmath: mpmath.acosh(x)
examples:
  - inputs: {x: [1, 2, 4]}
    expected: [0, 1.3169579, 2.06343707]
