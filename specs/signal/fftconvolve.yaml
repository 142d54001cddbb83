op: fftconvolve
extends: _filter.yaml
impl:
  numpy: filtering.by_fft(x, y, mode)
  jax: jax.scipy.signal.fftconvolve(x, y, mode)
output:
  error: normwise
