op: rsqrt
aliases: [Rsqrt]
extends: ../_library_function.yaml
impl:
  numpy: 1 / np.sqrt(x)
  jax: lax.rsqrt(x)
  mpmath: 1 / mpmath.sqrt(x)
examples:
  - inputs: {x: [0.25, 2, 4]}
    expected: [2, 0.707106781, 0.5]
