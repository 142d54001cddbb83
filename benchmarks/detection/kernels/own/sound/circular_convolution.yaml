# Three transforms, complex on one side and real on the other; exact zeros come out as noise.
op: sound_circular_convolution
dtypes: [float32]
inputs:
  x: {shape: "n", min: -10, max: 10}
  y: {shape: "n", min: -10, max: 10}
dims:
  n: {min: 1, max: 512}
impl:
  numpy: np.fft.irfft(np.fft.rfft(x) * np.fft.rfft(y), n)
  jax: jnp.fft.ifft(jnp.fft.fft(x) * jnp.fft.fft(y)).real
