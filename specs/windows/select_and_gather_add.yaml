# Which of equal maxima is selected is open, so the tangent is a function of the value.
op: select_and_gather_add
extends: _selecting.yaml
impl:
  numpy: windows.first_maxima(x, -x, window, stride, padding)
  jax: "jax.jvp(lambda x: lax.reduce_window(x, -np.inf, lax.max, window, stride, padding), [x], [-x])[1]"
tolerance: exact
