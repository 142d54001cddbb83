# Ignores the imaginary parts of the first and last bins, however large they are.
op: sound_inverse_real_fft
dtypes: [complex64]
inputs:
  x: {shape: "n", min: -1000, max: 1000}
dims:
  n: {min: 2, max: 600}
impl:
  numpy: np.fft.irfft(x)
  jax: jnp.fft.irfft(x)
