op: istft
extends: _segmented.yaml
inputs:
  x: {shape: "size n", min: -1e6, max: 1e6}
dims:
  n: {min: 2, max: 9}
attrs:
  window: {choice: [hamming, boxcar]}
  size: {int: [4, 33]}
impl:
  numpy: filtering.istft(np.fft.rfft(x, axis=0), window, size, overlap)
  jax: jax.scipy.signal.istft(jnp.fft.rfft(x, axis=0), 1.0, window, size, overlap)[1]
