op: reduce_window_min
extends: _window.yaml
attrs:
  initial: {choice: [null, null, 0, 3]}  # null is the highest value
impl:
  numpy: windows.reduce(np.minimum, x, windows.highest(dtype) if initial is None else initial, window, stride, padding or list(zip(lo, hi)), spread, dilation)
  jax: lax.reduce_window(x, np.array(windows.highest(dtype) if initial is None else initial, dtype), lax.min, window, stride, padding or list(zip(lo, hi)), spread, dilation)
tolerance: exact
