# The maximum and the logarithm can cancel, and most terms underflow.
op: sound_logsumexp
dtypes: [float16]
inputs:
  x: {shape: "*batch n", min: -200, max: 200}
dims:
  n: {min: 1}
impl:
  numpy: x.max(-1) + np.log(np.exp(x - x.max(-1, keepdims=True)).sum(-1))
  jax: "(lambda x: jax.nn.logsumexp(x, axis=-1))(x.astype('float32')).astype(dtype)"
