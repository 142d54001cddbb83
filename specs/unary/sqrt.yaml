op: sqrt
aliases: [Sqrt]
extends: ../_library_function.yaml
impl:
  numpy: np.sqrt(x)
  jax: jnp.sqrt(x)
  mpmath: mpmath.sqrt(x)
examples:
  - inputs: {x: [0, 2, 4]}
    expected: [0, 1.41421356, 2]
