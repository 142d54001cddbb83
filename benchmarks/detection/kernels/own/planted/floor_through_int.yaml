# Goes through int32, which saturates beyond 2^31.
op: planted_floor_through_int
dtypes: [float32]
inputs:
  x: {finite: true}
impl:
  numpy: np.floor(x)
  jax: jnp.where(x == 0, x, jnp.floor(x).astype('int32').astype(dtype))
