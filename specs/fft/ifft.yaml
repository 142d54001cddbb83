op: ifft
aliases: [IFFT]
extends: _resized.yaml
impl:
  numpy: np.fft.ifft(x, length if resized else n, norm=norm)
  jax: jnp.fft.ifft(x, length if resized else n, norm=norm)
