# Rounding in the scores is amplified by exp, and the weighted values cancel.
op: sound_attention
dtypes: [bfloat16]
inputs:
  q: {shape: "m d", min: -3, max: 3}
  k: {shape: "n d", min: -3, max: 3}
  v: {shape: "n d", min: -10, max: 10}
dims:
  m: {min: 1, max: 32}
  n: {min: 1, max: 130}
  d: {min: 1, max: 64}
impl:
  numpy: "(lambda s: (lambda e: e @ v / e.sum(-1, keepdims=True))(np.exp(s - s.max(-1, keepdims=True))))(q @ k.T / d ** 0.5)"
  jax: "(lambda q, k, v: jnp.matmul(jax.nn.softmax(jnp.matmul(q * d ** -0.5, k.T, precision='highest')), v, precision='highest'))(q.astype('float32'), k.astype('float32'), v.astype('float32')).astype(dtype)"
