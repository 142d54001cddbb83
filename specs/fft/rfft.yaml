op: rfft
aliases: [RFFT]
extends: _resized.yaml
dtypes: [float32, float64]
impl:
  numpy: np.fft.rfft(x, length if resized else n, norm=norm)
  jax: jnp.fft.rfft(x, length if resized else n, norm=norm)
