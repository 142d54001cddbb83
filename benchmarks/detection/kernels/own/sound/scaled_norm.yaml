# Scales by a power of two, so it stays finite where the squares of the reference formula overflow.
op: sound_scaled_norm
dtypes: [float32]
inputs:
  x: {shape: "*batch n", min: -1.0e+30, max: 1.0e+30}
dims:
  n: {min: 1}
impl:
  numpy: np.sqrt((x * x).sum(-1))
  jax: "(lambda s: jnp.sqrt(((x / s[..., None]) ** 2).sum(-1)) * s)(jnp.ldexp(jnp.ones((), dtype), jnp.frexp(jnp.maximum(jnp.abs(x).max(-1), 1e-37))[1]))"
