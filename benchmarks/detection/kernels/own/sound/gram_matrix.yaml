# The imaginary part of the diagonal is zero in exact arithmetic and may be noise here.
op: sound_gram_matrix
dtypes: [complex64]
inputs:
  a: {shape: "k n", min: -10, max: 10}
dims:
  k: {min: 0, max: 300}
  n: {min: 0, max: 24}
impl:
  numpy: a.conj().T @ a
  jax: jnp.einsum('ki,kj->ij', a.conj(), a, precision='highest')
