op: sin
aliases: [Sin]
extends: ../_library_function.yaml
impl:
  numpy: np.sin(x)
  jax: jnp.sin(x)
  mpmath: mpmath.sin(x)
examples:
  - inputs: {x: [0, 1, 2]}
    expected: [0, 0.841470985, 0.909297427]
