op: angle
aliases: [Angle]
extends: ../_library_function.yaml
impl:
  numpy: np.angle(x)
  jax: jnp.angle(x)
  mpmath: mpmath.arg(x)
examples:
  - inputs: {x: [-1, 2]}
    expected: [3.14159265, 0]
  - inputs: {x: [1j, -1-1j]}
    dtype: complex64
    expected: [1.57079633, -2.35619449]
