op: deg2rad
aliases: [radians]
extends: ../_library_function.yaml
dtypes: [floats]
impl:
  numpy: np.deg2rad(x)
  jax: jnp.deg2rad(x)
  mpmath: mpmath.radians(x)
