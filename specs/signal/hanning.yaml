# It has no array argument. The input only gives the program something to run on.
op: hanning
dtypes: [float32, float64]
inputs:
  x: {shape: ""}
attrs:
  n: {int: [0, 300]}
impl:
  numpy: np.hanning(n)
  jax: jnp.hanning(n)
output:
  error: normwise
