# A window that doesn't fit is dropped whole, or moved until it does.
op: scatter_add_windows
extends: _indexed.yaml
dtypes: [floats, complex, ints]
inputs:
  x: {shape: "*s"}
  starts: {shape: k len(s), dtype: int32, min: -reach, max: max(s) - 1 + reach, breakpoints: [0, "np.subtract(s, sizes)"]}
  updates: {shape: "k *sizes"}
dims:
  s: {rank: [1, 4], min: 1}
attrs:
  sizes: {int: [1, s], per: s}
  mode: {choice: [drop, clip]}
impl:
  numpy: indexing.add_windows(x, starts, updates, mode)
  jax: >-
    lax.scatter_add(x, starts, updates,
    lax.ScatterDimensionNumbers(tuple(range(1, len(s) + 1)), (), tuple(range(len(s)))), mode=mode)
output: {accumulator: dtype}
tolerance: auto
examples:
  - inputs: {x: [0, 0, 0], starts: [[0], [1], [2]], updates: [[1, 2], [3, 4], [5, 6]]}
    attrs: {sizes: [2]}
    expected: [1, 5, 4]
