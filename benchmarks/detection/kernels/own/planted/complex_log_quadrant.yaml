# Uses atan of the ratio, so the left half plane gets the wrong branch.
op: planted_complex_log_quadrant
dtypes: [complex64]
inputs:
  x: {min: -100, max: 100}
impl:
  numpy: np.log(x)
  jax: lax.complex(jnp.log(x).real, jnp.where(x.real == 0, jnp.angle(x), jnp.arctan(x.imag / x.real)))
