op: cos
aliases: [Cos]
extends: ../_library_function.yaml
impl:
  numpy: np.cos(x)
  jax: jnp.cos(x)
  mpmath: mpmath.cos(x)
examples:
  - inputs: {x: [0, 1, 2]}
    expected: [1, 0.540302306, -0.416146837]
