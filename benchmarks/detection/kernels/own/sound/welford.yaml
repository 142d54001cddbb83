# Welford's update; the running mean is rounded, which shows when the spread is small.
op: sound_welford
dtypes: [float32]
inputs:
  x: {shape: "n", min: -1000, max: 1000}
dims:
  n: {min: 2, max: 1000}
impl:
  numpy: x.var(ddof=1)
  jax: "lax.scan(lambda s, t: ((lambda mean: (mean, s[1] + (t[0] - s[0]) * (t[0] - mean)))(s[0] + (t[0] - s[0]) / t[1]), None), (jnp.zeros((), dtype), jnp.zeros((), dtype)), (x, jnp.arange(1, n + 1, dtype=dtype)))[0][1] / (n - 1)"
