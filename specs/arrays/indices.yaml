op: indices
extends: _made.yaml
dtypes: [int32]
attrs:
  sparse: {choice: [false, true]}
impl:
  numpy: np.indices((n, 3), dtype, sparse)
  jax: jnp.indices((n, 3), dtype, sparse)
