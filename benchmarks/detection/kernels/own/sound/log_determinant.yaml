# From the Cholesky factor; near the identity the result is tiny but its error is not.
op: sound_log_determinant
dtypes: [float32]
inputs:
  a:
    shape: "n n"
    min: -1
    max: 1
    prepare: a.astype('float64') @ a.astype('float64').T + np.eye(n)
dims:
  n: {min: 1, max: 32}
impl:
  numpy: np.linalg.slogdet(a)[1]
  jax: 2 * jnp.log(jnp.diagonal(jnp.linalg.cholesky(a))).sum()
