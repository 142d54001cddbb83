op: log
aliases: [Log]
extends: ../_library_function.yaml
inputs:
  x: {breakpoints: [0, 1]}
impl:
  numpy: np.log(x)
  jax: jnp.log(x)
  mpmath: mpmath.log(x)
examples:
  - inputs: {x: [0.5, 1, 2]}
    expected: [-0.693147181, 0, 0.693147181]
