op: expm1
aliases: [Expm1]
extends: ../_library_function.yaml
inputs:
  x: {breakpoints: [-0.5, 0, 0.5]}
impl:
  numpy: np.expm1(x)
  jax: jnp.expm1(x)
  mpmath: mpmath.expm1(x)
examples:
  - inputs: {x: [-1, 0, 1e-10]}
    expected: [-0.632120559, 0, 1e-10]
