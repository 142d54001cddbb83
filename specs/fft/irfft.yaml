op: irfft
aliases: [IRFFT]
extends: _resized.yaml
imports: [half_spectra]
inputs:
  # StableHLO defines IRFFT only as the inverse of RFFT, which never gives an imaginary DC or Nyquist term.
  x:
    shape: "*batch n"
    finite: true
    prepare: half_spectra.of_a_real_signal(x, length if resized else 2 * n - 1 - (n > 1 and length % 2))
impl:
  numpy: np.fft.irfft(x, length if resized else 2 * n - 1 - (n > 1 and length % 2), norm=norm)
  jax: jnp.fft.irfft(x, length if resized else 2 * n - 1 - (n > 1 and length % 2), norm=norm)
