op: diag_indices
extends: _made.yaml
dtypes: [int32]
impl:
  numpy: np.diag_indices(n, 3)
  jax: jnp.diag_indices(n, 3)
