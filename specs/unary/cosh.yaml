op: cosh
aliases: [Cosh]
extends: ../_library_function.yaml
impl:
  numpy: np.cosh(x)
  jax: jnp.cosh(x)
  mpmath: mpmath.cosh(x)
examples:
  - inputs: {x: [0, 1, -2]}
    expected: [1, 1.54308063, 3.76219569]
