# The factor 1 / n is rounded to float32, which is harmless only at powers of two.
op: planted_inverse_fft_scale
dtypes: [complex128]
inputs:
  x: {shape: "n", min: -100, max: 100}
dims:
  n: {min: 1, max: 1024}
impl:
  numpy: np.fft.ifft(x)
  jax: jnp.fft.ifft(x, norm='forward') * float(np.float32(1 / n))
