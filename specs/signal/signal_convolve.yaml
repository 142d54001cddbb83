op: signal_convolve
extends: _filter.yaml
impl:
  numpy: scipy.signal.convolve(x, y, mode, method="direct")
  jax: jax.scipy.signal.convolve(x, y, mode, method="direct")
