# The last condition that holds counts.
op: piecewise
extends: _array.yaml
dtypes: [float32, bfloat16, int32]
inputs:
  a: {shape: "*s", dtype: bool}
  b: {shape: "*s", dtype: bool}
impl:
  numpy: np.where(a, 2, np.where(b, -x, x))
  jax: "jnp.piecewise(x, [b, a], [jnp.negative, 2, lambda x: x])"
