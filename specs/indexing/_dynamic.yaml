# A negative start counts from the end. Then the window is moved until it fits.
extends: _indexed.yaml
inputs:
  x: {shape: "*s"}
  starts: {shape: len(s), dtype: int32, min: -np.array(s) - reach, max: np.array(s) + reach}
dims:
  s: {rank: [1, 8]}
attrs:
  sizes: {int: ["np.minimum(s, 1)", s], per: s}
