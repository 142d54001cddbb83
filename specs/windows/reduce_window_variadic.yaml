op: reduce_window_variadic
extends: _window.yaml
dtypes: [floats, ints]
inputs:
  y: {shape: "*s", dtype: uint8}
impl:
  numpy: >-
    [windows.reduce(ufunc, v, initial, window, stride, padding or list(zip(lo, hi)), spread, dilation)
    for ufunc, v, initial in [(np.maximum, x, windows.lowest(dtype)), (np.bitwise_xor, y, 0)]]
  jax: >-
    lax.reduce_window((x, y), (np.array(windows.lowest(dtype), dtype), np.uint8(0)),
    lambda a, b: (lax.max(a[0], b[0]), a[1] ^ b[1]), window, stride, padding or list(zip(lo, hi)), spread, dilation)
tolerance: exact
