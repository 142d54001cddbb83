extends: _indexed.yaml
dtypes: [floats, complex, ints]
inputs:
  x: {shape: "*pre n *post"}
  i: {shape: k, dtype: int32, min: -n - reach, max: n - 1 + reach, breakpoints: [-n, 0, n]}
  updates: {shape: "*pre k *post"}
dims:
  n: {min: 1}
attrs:
  mode: {choice: [drop, clip]}
