# Turns NaN into the lower bound.
op: planted_clip_nan
dtypes: [float16]
inputs:
  x: {}
impl:
  numpy: np.clip(x, -1, 1)
  jax: jnp.fmin(jnp.fmax(x, -1), 1)
