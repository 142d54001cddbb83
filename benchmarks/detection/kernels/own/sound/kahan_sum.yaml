# Compensated, so it is more accurate than the reference formula where the terms cancel.
op: sound_kahan_sum
dtypes: [float32]
inputs:
  x: {shape: "n", min: -1000000, max: 1000000}
dims:
  n: {min: 0, max: 5000}
impl:
  numpy: x.sum()
  jax: "lax.scan(lambda c, v: ((lambda y: (c[0] + y, (c[0] + y - c[0]) - y))(v - c[1]), None), (jnp.zeros((), dtype), jnp.zeros((), dtype)), x)[0][0]"
