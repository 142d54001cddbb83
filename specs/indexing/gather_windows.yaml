op: gather_windows
extends: _indexed.yaml
inputs:
  x: {shape: "*s"}
  starts: {shape: "*idx len(s)", dtype: int32, min: -reach, max: max(s) - 1 + reach, breakpoints: [0, "np.subtract(s, sizes)"]}
dims:
  s: {rank: [1, 4], min: 1}
  idx: {rank: [0, 2]}
attrs:
  sizes: {int: [1, s], per: s}
  mode: {choice: [clip, fill]}
impl:
  numpy: indexing.gather_windows(x, starts, sizes, mode)
  jax: >-
    lax.gather(x, starts, lax.GatherDimensionNumbers(tuple(range(len(idx), len(idx) + len(s))), (), tuple(range(len(s)))),
    sizes, mode=mode, fill_value=dtype.type(1).item())
examples:
  - inputs: {x: [5, 6, 7], starts: [[-1], [1], [2]]}
    attrs: {sizes: [2]}
    expected: [[5, 6], [6, 7], [6, 7]]
