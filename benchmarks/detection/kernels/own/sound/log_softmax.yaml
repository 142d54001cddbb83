# The largest entry comes out as 0 once the rest of the sum is below one ULP of 1.
op: sound_log_softmax
dtypes: [bfloat16]
inputs:
  x: {shape: "*batch n", min: -100, max: 100}
dims:
  n: {min: 1}
impl:
  numpy: "(lambda s: s - np.log(np.exp(s).sum(-1, keepdims=True)))(x - x.max(-1, keepdims=True))"
  jax: jax.nn.log_softmax(x.astype(jnp.promote_types(dtype, 'float32'))).astype(dtype)
