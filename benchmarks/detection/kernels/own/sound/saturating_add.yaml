# Detects the carry from the wrapped sum.
op: sound_saturating_add
dtypes: [uint8]
inputs:
  x: {shape: "*s"}
  y: {shape: "*s"}
impl:
  numpy: np.minimum(x.astype('int64') + y.astype('int64'), np.iinfo(x.dtype).max)
  jax: jnp.where(x + y < x, ~jnp.zeros_like(x), x + y)
