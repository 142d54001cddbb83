# The angle reaches thousands of radians, so its rounding dominates the error.
op: sound_rotary_embedding
dtypes: [float32]
inputs:
  x: {shape: "n", min: -10, max: 10}
  y: {shape: "n", min: -10, max: 10}
  rate: {shape: "", min: 0, max: 1}
dims:
  n: {min: 0, max: 4096}
impl:
  numpy: "(lambda t: x * np.cos(t) - y * np.sin(t))(np.arange(n).astype(x.dtype) * rate)"
  jax: (lax.complex(x, y) * jnp.exp(1j * (jnp.arange(n, dtype=dtype) * rate))).real
