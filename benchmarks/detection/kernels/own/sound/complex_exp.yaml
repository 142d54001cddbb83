# Built from real functions; one part is tiny near each multiple of pi / 2.
op: sound_complex_exp
dtypes: [complex64]
inputs:
  x: {min: -30, max: 30}
impl:
  numpy: np.exp(x)
  jax: lax.complex(jnp.exp(x.real) * jnp.cos(x.imag), jnp.exp(x.real) * jnp.sin(x.imag))
