# Treats a sign taken from -0.0 as positive.
op: planted_copysign_zero
dtypes: [float32]
inputs:
  x: {shape: "*s", min: -100, max: 100}
  y: {shape: "*s", min: -100, max: 100}
impl:
  numpy: np.copysign(x, y)
  jax: jnp.where(y < 0, -jnp.abs(x), jnp.abs(x))
