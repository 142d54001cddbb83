op: reduce_window_min
extends: _window.yaml
impl:
  numpy: windows.reduce(np.minimum, x, windows.highest(dtype), window, stride, padding or list(zip(lo, hi)), spread, dilation)
  jax: lax.reduce_window(x, np.array(windows.highest(dtype), dtype), lax.min, window, stride, padding or list(zip(lo, hi)), spread, dilation)
tolerance: exact
