op: pow_integer_exponent
extends: _library_function.yaml
inputs:
  x: {shape: "#*s", breakpoints: [-1, 0, 1]}
  y: {shape: "#*s", dtype: int32}
impl:
  numpy: np.power(x, y.astype(x.dtype))
  jax: jnp.power(x, y)
  mpmath: mpmath.power(x, y)
