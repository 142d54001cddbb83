op: signal_correlate
extends: _filter.yaml
impl:
  numpy: scipy.signal.correlate(x, y, mode, method="direct")
  jax: jax.scipy.signal.correlate(x, y, mode, method="direct")
