# JAX has no primitive of its own for this reducer.
op: reduce_window_product
extends: _window.yaml
dtypes: [floats, complex, ints]
impl:
  numpy: windows.reduce(np.multiply, x, 1, window, stride, padding or list(zip(lo, hi)), spread, dilation)
  jax: lax.reduce_window(x, np.array(1, dtype), lax.mul, window, stride, padding or list(zip(lo, hi)), spread, dilation)
output: {accumulator: dtype}
