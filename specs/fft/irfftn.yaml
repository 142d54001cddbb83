op: irfftn
extends: _volumes.yaml
imports: [half_spectra]
inputs:
  # StableHLO defines IRFFT only as the inverse of RFFT, whose DC and Nyquist planes have Hermitian symmetry.
  x: {shape: "*batch *s", finite: true, prepare: "half_spectra.of_a_real_signal(x, last, len(s))"}
attrs:
  last: {int: ["max(2 * s[-1] - 2, 1)", "2 * s[-1] - 1"]}
impl:
  numpy: np.fft.irfftn(x, (*s[:-1], last), range(-len(s), 0))
  jax: jnp.fft.irfftn(x, (*s[:-1], last), range(-len(s), 0))
