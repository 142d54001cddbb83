# One pass that rescales its sums at each new maximum, as flash attention does.
op: sound_online_softmax_mean
dtypes: [float64]
inputs:
  s: {shape: "n", min: -30, max: 30}
  v: {shape: "n", min: -10, max: 10}
dims:
  n: {min: 1, max: 500}
impl:
  numpy: (np.exp(s - s.max()) * v).sum() / np.exp(s - s.max()).sum()
  jax: "(lambda c: c[2] / c[1])(lax.scan(lambda c, t: ((lambda top: (top, c[1] * jnp.exp(c[0] - top) + jnp.exp(t[0] - top), c[2] * jnp.exp(c[0] - top) + jnp.exp(t[0] - top) * t[1]))(jnp.maximum(c[0], t[0])), None), (s[0], jnp.zeros((), dtype), jnp.zeros((), dtype)), (s, v))[0])"
