op: irfft
aliases: [IRFFT]
extends: _resized.yaml
impl:
  numpy: np.fft.irfft(x, length if resized else 2 * n - 1 - (n > 1 and length % 2), norm=norm)
  jax: jnp.fft.irfft(x, length if resized else 2 * n - 1 - (n > 1 and length % 2), norm=norm)
