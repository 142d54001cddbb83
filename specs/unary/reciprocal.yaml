op: reciprocal
aliases: [Reciprocal, Inv]
extends: ../_library_function.yaml
impl:
  numpy: np.reciprocal(x)
  jax: jnp.reciprocal(x)
  mpmath: 1 / x
examples:
  - inputs: {x: [-2, 1, 4]}
    expected: [-0.5, 1, 0.25]
