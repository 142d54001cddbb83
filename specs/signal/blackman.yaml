# It has no array argument. The input only gives the program something to run on.
op: blackman
dtypes: [float32, float64]
inputs:
  x: {shape: ""}
attrs:
  n: {int: [0, 300]}
impl:
  numpy: np.blackman(n)
  jax: jnp.blackman(n)
output:
  error: normwise
