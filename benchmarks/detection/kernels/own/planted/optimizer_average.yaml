# The state is kept in bfloat16, where small updates are rounded away.
op: planted_optimizer_average
dtypes: [bfloat16]
inputs:
  x: {shape: "n", min: 0, max: 10}
dims:
  n: {min: 1, max: 2000}
impl:
  numpy: (x * (255 / 256) ** np.arange(n)[::-1]).sum() / 256
  jax: "lax.scan(lambda s, v: ((s.astype('float32') * (255 / 256) + v.astype('float32') / 256).astype(dtype), None), jnp.zeros((), dtype), x)[0]"
