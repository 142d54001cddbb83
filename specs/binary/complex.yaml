# x + 1j * y would turn an infinite y into a NaN real part.
op: complex
aliases: [Complex]
extends: _broadcasting.yaml
dtypes: [float32, float64]
impl:
  numpy: np.stack(np.broadcast_arrays(x, y), -1).view(np.result_type(x, 1j))[..., 0]
  jax: lax.complex(*jnp.broadcast_arrays(x, y))
examples:
  - inputs: {x: [1, -0.0], y: [2, -3]}
    expected: [1+2j, -0-3j]
