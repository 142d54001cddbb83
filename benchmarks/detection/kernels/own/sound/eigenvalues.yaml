# Small eigenvalues are accurate only relative to the largest.
op: sound_eigenvalues
dtypes: [float64]
inputs:
  a:
    shape: "n n"
    min: -10
    max: 10
    prepare: (a + a.T) / 2
dims:
  n: {min: 1, max: 24}
impl:
  numpy: np.linalg.eigvalsh(a)
  jax: jnp.linalg.eigvalsh(a)
output:
  error: normwise
