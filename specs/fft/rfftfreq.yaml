op: rfftfreq
dtypes: [float32, float64]
inputs:
  d: {shape: "", min: 1e-6, max: 1e6}
attrs:
  n: {int: [1, 300]}
impl:
  numpy: np.fft.rfftfreq(n, 1.0) / d
  jax: jnp.fft.rfftfreq(n, d)
