# The half-angle formula cancels near the real axis, and loses the small part.
op: planted_complex_sqrt
dtypes: [complex128]
inputs:
  x: {min: -100, max: 100}
impl:
  numpy: np.sqrt(x)
  jax: lax.complex(jnp.sqrt((jnp.abs(x) + x.real) / 2), jnp.copysign(jnp.sqrt((jnp.abs(x) - x.real) / 2), x.imag))
