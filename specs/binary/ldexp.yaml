op: ldexp
extends: _library_function.yaml
inputs:
  y: {shape: "#*s", dtype: int32, min: -2200, max: 2200}
impl:
  numpy: np.ldexp(x, y)
  jax: jnp.ldexp(x, y)
  mpmath: mpmath.ldexp(x, y)
