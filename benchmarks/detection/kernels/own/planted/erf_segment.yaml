# The segment from 1.25 to 1.3125 uses only a first-order expansion.
op: planted_erf_segment
dtypes: [float32]
inputs:
  x: {min: -6, max: 6}
impl:
  numpy: scipy.special.erf(x)
  jax: jnp.where((x >= 1.25) & (x < 1.3125), 0.92290013 + 0.23652112 * (x - 1.25), lax.erf(x))
