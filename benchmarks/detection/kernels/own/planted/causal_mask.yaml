# The mask lets each position see one step ahead.
op: planted_causal_mask
dtypes: [bfloat16]
inputs:
  q: {shape: "n d", min: -2, max: 2}
  k: {shape: "n d", min: -2, max: 2}
  v: {shape: "n d", min: -10, max: 10}
dims:
  n: {min: 1, max: 64}
  d: {min: 1, max: 32}
impl:
  numpy: "(lambda s: (lambda e: e @ v / e.sum(-1, keepdims=True))(np.exp(s - s.max(-1, keepdims=True))))(np.where(np.tri(n, dtype=bool), q @ k.T / d ** 0.5, -1e9))"
  jax: "(lambda q, k, v: jax.nn.softmax(jnp.where(jnp.tri(n, k=1, dtype=bool), q @ k.T / d ** 0.5, -1e9)) @ v)(q.astype('float32'), k.astype('float32'), v.astype('float32')).astype(dtype)"
