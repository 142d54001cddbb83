op: rad2deg
aliases: [degrees]
extends: ../_library_function.yaml
dtypes: [floats]
impl:
  numpy: np.rad2deg(x)
  jax: jnp.rad2deg(x)
  mpmath: mpmath.degrees(x)
