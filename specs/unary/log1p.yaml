op: log1p
aliases: [Log1p]
extends: ../_library_function.yaml
inputs:
  x: {breakpoints: [-1, 0]}
impl:
  numpy: np.log1p(x)
  jax: jnp.log1p(x)
  mpmath: mpmath.log1p(x)
examples:
  - inputs: {x: [-0.5, 0, 1e-10]}
    expected: [-0.693147181, 0, 1e-10]
