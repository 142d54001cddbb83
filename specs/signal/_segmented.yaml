imports: [filtering]
dtypes: [float32, float64]
inputs:
  x: {shape: "n", min: -1e6, max: 1e6}
dims:
  n: {min: 4, max: 130}
attrs:
  window: {choice: [hann, hamming, boxcar]}
  size: {int: [4, n]}
  overlap: {int: [0, size - 1]}
output:
  error: normwise
