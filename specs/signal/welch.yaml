op: welch
extends: _segmented.yaml
attrs:
  scaling: {choice: [density, spectrum]}
  detrends: {choice: [false, true]}
impl:
  numpy: filtering.cross_spectrum(x, x, window, size, overlap, scaling, detrends=detrends).real
  jax: jax.scipy.signal.welch(x, 1.0, window, size, overlap, detrend=detrends and "constant", scaling=scaling)[1]
