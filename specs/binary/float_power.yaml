# On floats it is the same program as pow.
op: float_power
extends: _library_function.yaml
dtypes: [int8, int16, int32, uint8, uint16, uint32]
inputs:
  x: {shape: "#*s", min: "0 if dtype.kind == 'u' else -100", max: 100}
  y: {shape: "#*s", min: "0 if dtype.kind == 'u' else -20", max: 20}
impl:
  numpy: np.float_power(x, y)
  jax: jnp.float_power(x, y)
  mpmath: mpmath.power(x, y)
output:
  dtype: float32
tolerance: {ulp: 16}
