# Late entries of the factor are small differences of large sums.
op: sound_cholesky
dtypes: [float64]
inputs:
  a:
    shape: "n n"
    min: -2
    max: 2
    prepare: a.astype('float64') @ a.astype('float64').T + np.eye(n)
dims:
  n: {min: 1, max: 40}
impl:
  numpy: np.linalg.cholesky(a)
  jax: jnp.linalg.cholesky(a)
