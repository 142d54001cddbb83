# The program's dtype is that of the indices. The other ops vary the data's dtype, and index by int32.
extends: _indexed.yaml
dtypes: [ints]
inputs:
  x: {shape: n, dtype: int32}
  i: {shape: k, min: -n - reach, max: n - 1 + reach, breakpoints: [-n, 0, n]}
dims:
  n: {min: 1}
