# Small bins carry the error of the large ones, at prime lengths too.
op: sound_real_fft
dtypes: [float32]
inputs:
  x: {shape: "*batch n", min: -1000, max: 1000}
dims:
  n: {min: 1, max: 2048}
impl:
  numpy: np.fft.rfft(x)
  jax: jnp.fft.fft(x)[..., :n // 2 + 1]
