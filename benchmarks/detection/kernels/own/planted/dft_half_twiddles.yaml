# The twiddle factors are stored with 10 bits.
op: planted_dft_half_twiddles
dtypes: [complex64]
inputs:
  x: {shape: "n", min: -10, max: 10}
dims:
  n: {min: 1, max: 128}
impl:
  numpy: np.fft.fft(x)
  jax: "(lambda t: lax.complex(lax.reduce_precision(jnp.cos(t), 8, 10), lax.reduce_precision(-jnp.sin(t), 8, 10)) @ x)((jnp.outer(jnp.arange(n), jnp.arange(n)) % n).astype('float32') * (2 * np.pi / n))"
