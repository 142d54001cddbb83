# A recurrence with float32 state against a weighted sum.
op: sound_moving_average
dtypes: [float16]
inputs:
  x: {shape: "n", min: -100, max: 100}
dims:
  n: {min: 1, max: 1000}
impl:
  numpy: (x * 0.96875 ** np.arange(n)[::-1]).sum() / 32
  jax: "(lambda x: lax.scan(lambda s, v: (0.96875 * s + v / 32, None), jnp.zeros((), 'float32'), x)[0])(x.astype('float32')).astype(dtype)"
