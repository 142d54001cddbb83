op: isclose
extends: _broadcasting.yaml
dtypes: [floats, complex]
attrs:
  rtol: {choice: [1e-5, 0.25, 0.0]}
  atol: {choice: [1e-8, 0.5]}
  equal_nan: {choice: [false, true, true, false]}
impl:
  numpy: (x == y) | np.isfinite(y) & (np.abs(x - y) <= atol + rtol * np.abs(y)) | equal_nan & np.isnan(x) & np.isnan(y)
  jax: jnp.isclose(x, y, rtol, atol, equal_nan)
output:
  dtype: bool
tolerance: auto
