# StableHLO defines IRFFT only where the first and the last term are real.
op: hfft
extends: _rows.yaml
dtypes: [float32, float64]
inputs:
  y: {shape: "*batch n", finite: true}
dims:
  n: {min: 2, max: 300}
attrs:
  norm: {choice: [backward, ortho, forward]}
impl:
  numpy: np.fft.hfft(x + 1j * y * (np.arange(n) % (n - 1) > 0), norm=norm)
  jax: jnp.fft.hfft(lax.complex(x, y * (np.arange(n) % (n - 1) > 0)), norm=norm)
