# The initial value must be 0, since XLA may add it any number of times.
op: reduce_window_sum
aliases: [ReduceWindowSum]
extends: _window.yaml
dtypes: [floats, complex, ints]
impl:
  numpy: windows.reduce(np.add, x, 0, window, stride, padding or list(zip(lo, hi)), spread, dilation)
  jax: lax.reduce_window(x, np.array(0, dtype), lax.add, window, stride, padding or list(zip(lo, hi)), spread, dilation)
output: {accumulator: dtype}
examples:
  - inputs: {x: [1, 2, 3, 4, 5]}
    attrs: {window: [3], stride: [2], padding: VALID}
    expected: [6, 12]
  - inputs: {x: [1, 2, 3, 4, 5]}
    attrs: {window: [3], stride: [2], padding: SAME}
    expected: [3, 9, 9]
  - inputs: {x: [1, 2]}
    attrs: {window: [3], stride: [1], padding: VALID}
    expected: []
  - inputs: {x: [1, 2, 4, 8]}
    attrs: {window: [2], stride: [1], padding: null, lo: [-1], hi: [1], spread: [2], dilation: [2]}
    expected: [0, 6, 0, 12, 0]
