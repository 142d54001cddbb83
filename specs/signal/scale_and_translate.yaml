op: scale_and_translate
imports: [filtering]
dtypes: [float32, float64]
inputs:
  x: {shape: "n c", min: -1e6, max: 1e6}
  scale: {shape: "1", min: 0.1, max: 10}
  shift: {shape: "1", min: -20, max: 20}
dims:
  n: {min: 1, max: 33}
  c: {min: 1, max: 3}
attrs:
  size: {int: [1, 70]}
  method: {choice: [cubic, lanczos3, linear, lanczos5]}
  antialias: {choice: [false, true]}
impl:
  numpy: filtering.resampled(x, size, scale, shift, method, antialias=antialias)
  jax: jax.image.scale_and_translate(x, (size, c), [0], scale, shift, method, antialias)
output:
  undefined: (np.abs(np.abs((np.arange(size) + 0.5 - shift) / scale - n / 2) - n / 2) < 1e-4)[:, None]  # on the edge
