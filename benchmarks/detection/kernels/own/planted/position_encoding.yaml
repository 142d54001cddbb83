# Positions are counted in bfloat16, which is exact only up to 256.
op: planted_position_encoding
dtypes: [bfloat16]
inputs:
  x: {shape: "n", min: -1, max: 1}
dims:
  n: {min: 0, max: 2048}
impl:
  numpy: x + np.sin(np.arange(n) / 2)
  jax: "(lambda x: x + jnp.sin(lax.reduce_precision(jnp.arange(n, dtype='float32'), 8, 7) / 2))(x.astype('float32')).astype(dtype)"
