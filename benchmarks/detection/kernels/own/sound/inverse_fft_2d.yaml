# An inverse transform made from the forward one by conjugation.
op: sound_inverse_fft_2d
dtypes: [complex128]
inputs:
  x: {shape: "m n", min: -100, max: 100}
dims:
  m: {min: 1, max: 40}
  n: {min: 1, max: 40}
impl:
  numpy: np.fft.ifft2(x)
  jax: jnp.fft.fft2(x.conj()).conj() / (m * n)
