op: resize_with_kernel
imports: [filtering]
dtypes: [float32, float64]
inputs:
  x: {shape: "n c", min: -1e6, max: 1e6}
dims:
  n: {min: 1, max: 33}
  c: {min: 1, max: 3}
attrs:
  size: {int: [1, 70]}
  method: {choice: [cubic, lanczos3, linear, lanczos5]}
  antialias: {choice: [false, true]}
impl:
  numpy: filtering.resampled(x, size, size / n, 0, method, antialias=antialias)
  jax: jax.image.resize(x, (size, c), method, antialias)
output:
  error: normwise
