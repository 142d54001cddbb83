# Horner's rule against a sum of powers; both cancel near a root.
op: sound_horner
dtypes: [float64]
inputs:
  c: {shape: "k", min: -10, max: 10}
  x: {shape: "n", min: -2, max: 2}
dims:
  k: {min: 1, max: 16}
impl:
  numpy: (c * x[:, None] ** np.arange(k)[::-1].astype(x.dtype)).sum(-1)
  jax: "lax.scan(lambda p, a: (p * x + a, None), jnp.zeros_like(x), c)[0]"
