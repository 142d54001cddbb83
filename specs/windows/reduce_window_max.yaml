op: reduce_window_max
aliases: [ReduceWindowMax]
extends: _window.yaml
attrs:
  initial: {choice: [null, null, 0, 3]}  # null is the lowest value
impl:
  numpy: windows.reduce(np.maximum, x, np.array(windows.lowest(dtype) if initial is None else initial, dtype), window, stride, padding or list(zip(lo, hi)), spread, dilation)
  jax: lax.reduce_window(x, np.array(windows.lowest(dtype) if initial is None else initial, dtype), lax.max, window, stride, padding or list(zip(lo, hi)), spread, dilation)
tolerance: exact
examples:
  - inputs: {x: [1, 2, 3, 4, 5]}
    attrs: {window: [3], stride: [2], padding: VALID}
    expected: [3, 5]
  - inputs: {x: [1, 2, 3, 4, 5]}
    attrs: {window: [2], stride: [2], padding: null, lo: [1], hi: [0], initial: 3}
    expected: [3, 3, 5]
