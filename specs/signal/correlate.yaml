op: correlate
dtypes: [float32, float64, complex64]
inputs:
  x: {shape: "m", finite: true}
  y: {shape: "n", finite: true}
dims:
  m: {min: 1, max: 300}
  n: {min: 1, max: 65}
attrs:
  mode: {choice: [full, same, valid]}
impl:
  numpy: np.correlate(x, y, mode)
  jax: jnp.correlate(x, y, mode)
