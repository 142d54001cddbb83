# Switches to the identity at 2.5 in place of 3.
op: planted_hard_swish
dtypes: [float16]
inputs:
  x: {min: -100, max: 100}
impl:
  numpy: x * np.clip(x + 3, 0, 6) / 6
  jax: "(lambda x: jnp.where(x > 2.5, x, x * jnp.maximum(x + 3, 0) / 6))(x.astype('float32')).astype(dtype)"
