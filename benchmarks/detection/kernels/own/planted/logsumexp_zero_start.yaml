# The running maximum starts at 0, so a row of very negative values underflows.
op: planted_logsumexp_zero_start
dtypes: [float16]
inputs:
  x: {shape: "*batch n", min: -200, max: 200}
dims:
  n: {min: 1}
impl:
  numpy: x.max(-1) + np.log(np.exp(x - x.max(-1, keepdims=True)).sum(-1))
  jax: "(lambda x: (lambda top: top + jnp.log(jnp.exp(x - top[..., None]).sum(-1)))(x.max(-1, initial=0)))(x.astype('float32')).astype(dtype)"
