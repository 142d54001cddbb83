op: csd
extends: _segmented.yaml
inputs:
  y: {shape: "n", min: -1e6, max: 1e6}
attrs:
  scaling: {choice: [density, spectrum]}
  detrends: {choice: [false, true]}
impl:
  numpy: filtering.cross_spectrum(x, y, window, size, overlap, scaling, detrends=detrends)
  jax: jax.scipy.signal.csd(x, y, 1.0, window, size, overlap, detrend=detrends and "constant", scaling=scaling)[1]
