op: tan
aliases: [Tan]
extends: ../_library_function.yaml
impl:
  numpy: np.tan(x)
  jax: jnp.tan(x)
  mpmath: mpmath.tan(x)
examples:
  - inputs: {x: [0, 1, 2]}
    expected: [0, 1.55740772, -2.18503986]
