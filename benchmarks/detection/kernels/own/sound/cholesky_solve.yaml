# Cholesky against LU, with condition numbers up to about 1,000.
op: sound_cholesky_solve
dtypes: [float64]
inputs:
  a:
    shape: "n n"
    min: -1
    max: 1
    prepare: a.astype('float64') @ a.astype('float64').T + np.eye(n)
  b: {shape: "n", min: -10, max: 10}
dims:
  n: {min: 1, max: 32}
impl:
  numpy: np.linalg.solve(a, b)
  jax: jax.scipy.linalg.cho_solve((jnp.linalg.cholesky(a), True), b)
output:
  error: normwise
