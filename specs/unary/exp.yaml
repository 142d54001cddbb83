op: exp
aliases: [Exp]
extends: ../_library_function.yaml
impl:
  numpy: np.exp(x)
  jax: jnp.exp(x)
  mpmath: mpmath.exp(x)
examples:
  - inputs: {x: [-1, 0, 1]}
    expected: [0.367879441, 1, 2.71828183]
