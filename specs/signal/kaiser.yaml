# It has no array argument. The input only gives the program something to run on.
op: kaiser
dtypes: [float32, float64]
inputs:
  x: {shape: ""}
attrs:
  n: {int: [0, 300]}
  beta: {choice: [0.0, 5.0, 14.0, 100.0]}
impl:
  numpy: np.kaiser(n, beta)
  jax: jnp.kaiser(n, beta)
output:
  error: normwise
