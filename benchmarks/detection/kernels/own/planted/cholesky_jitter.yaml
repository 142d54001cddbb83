# Adds 1e-9 to the diagonal before factoring.
op: planted_cholesky_jitter
dtypes: [float64]
inputs:
  a:
    shape: "n n"
    min: -1
    max: 1
    prepare: a.astype('float64') @ a.astype('float64').T + np.eye(n)
dims:
  n: {min: 1, max: 24}
impl:
  numpy: np.linalg.cholesky(a)
  jax: jnp.linalg.cholesky(a + 1e-9 * jnp.eye(n, dtype=dtype))
