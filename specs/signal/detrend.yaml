op: detrend
dtypes: [float32, float64]
inputs:
  x: {shape: "m n", min: -1e6, max: 1e6}
dims:
  m: {min: 1, max: 3}
  n: {min: 3, max: 130}
attrs:
  kind: {choice: [linear, constant]}
impl:
  numpy: scipy.signal.detrend(x, type=kind)
  jax: jax.scipy.signal.detrend(x, type=kind)
output:
  error: normwise
