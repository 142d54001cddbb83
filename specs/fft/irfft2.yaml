# StableHLO defines IRFFT only on the spectrum of a real signal.
op: irfft2
extends: _planes.yaml
dtypes: [float32, float64]
impl:
  numpy: np.fft.irfft2(np.fft.rfft2(x), s, norm=norm)
  jax: jnp.fft.irfft2(jnp.fft.rfft2(x), s, norm=norm)
