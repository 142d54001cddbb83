op: asinh
aliases: [Asinh]
extends: ../_library_function.yaml
inputs:
  x: {breakpoints: [-1, 0, 1]}
impl:
  numpy: np.arcsinh(x)
  jax: jnp.arcsinh(x)
  mpmath: mpmath.asinh(x)
examples:
  - inputs: {x: [-1, 0, 2]}
    expected: [-0.881373587, 0, 1.44363548]
