# It has no array argument. The input only gives the program something to run on.
op: hamming
dtypes: [float32, float64]
inputs:
  x: {shape: ""}
attrs:
  n: {int: [0, 300]}
impl:
  numpy: np.hamming(n)
  jax: jnp.hamming(n)
output:
  error: normwise
