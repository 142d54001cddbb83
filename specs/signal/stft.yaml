op: stft
extends: _segmented.yaml
attrs:
  boundary: {choice: [zeros, even, constant, null]}
impl:
  numpy: filtering.stft(x, window, size, overlap, boundary)
  jax: jax.scipy.signal.stft(x, 1.0, window, size, overlap, boundary=boundary)[2]
