op: triu_indices
extends: _made.yaml
dtypes: [int32]
attrs:
  m: {int: [0, 40]}
  k: {int: [-5, 5]}
impl:
  numpy: np.triu_indices(n, k, m)
  jax: jnp.triu_indices(n, k, m)
