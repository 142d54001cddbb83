op: fft
aliases: [FFT]
extends: _resized.yaml
impl:
  numpy: np.fft.fft(x, length if resized else n, norm=norm)
  jax: jnp.fft.fft(x, length if resized else n, norm=norm)
