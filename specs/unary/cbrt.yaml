op: cbrt
extends: ../_library_function.yaml
dtypes: [floats]
impl:
  numpy: np.cbrt(x)
  jax: jnp.cbrt(x)
  mpmath: mpmath.sign(x) * mpmath.cbrt(abs(x))
