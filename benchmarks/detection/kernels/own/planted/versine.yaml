# 1 - cos(x) cancels near zero.
op: planted_versine
dtypes: [float32]
inputs:
  x: {min: -3, max: 3}
impl:
  numpy: 2 * np.sin(x / 2) ** 2
  jax: 1 - jnp.cos(x)
