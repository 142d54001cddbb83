op: mask_indices
extends: _made.yaml
dtypes: [int32]
attrs:
  k: {int: [-5, 5]}
impl:
  numpy: np.mask_indices(n, np.triu, k)
  jax: jnp.mask_indices(n, jnp.triu, k, size=len(np.triu_indices(n, k)[0]))
