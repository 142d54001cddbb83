# Entries off the diagonal are far smaller than those on it.
op: sound_complex_inverse
dtypes: [complex128]
inputs:
  a:
    shape: "n n"
    min: -1
    max: 1
    prepare: a + 2 * n * np.eye(n)
dims:
  n: {min: 1, max: 24}
impl:
  numpy: np.linalg.inv(a)
  jax: jnp.linalg.inv(a)
