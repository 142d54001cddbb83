op: ihfft
extends: _rows.yaml
dtypes: [float32, float64]
dims:
  n: {min: 1, max: 300}
attrs:
  norm: {choice: [backward, ortho, forward]}
impl:
  numpy: np.fft.ihfft(x, norm=norm)
  jax: jnp.fft.ihfft(x, norm=norm)
