op: atanh
aliases: [Atanh]
extends: ../_library_function.yaml
inputs:
  x: {breakpoints: [-1, 0, 1]}
impl:
  numpy: np.arctanh(x)
  jax: jnp.arctanh(x)
  mpmath: mpmath.atanh(x)
examples:
  - inputs: {x: [-0.5, 0, 0.25]}
    expected: [-0.549306144, 0, 0.255412812]
