op: polyfit
imports: [coefficients]
dtypes: [float32, float64]
inputs:
  x: {shape: n, min: 0, max: 0.5, prepare: (x + np.arange(n)) * 2 / n - 1}  # spread out, so that the fit is unique
  y: {shape: "n", min: -1e6, max: 1e6}
  w: {shape: "n", min: 0.5, max: 2}
dims:
  n: {min: 5, max: 65}
attrs:
  degree: {int: [0, 3]}
impl:
  numpy: coefficients.fitted(x, y, degree, w)
  jax: jnp.polyfit(x, y, degree, w=w)
output:
  error: normwise
