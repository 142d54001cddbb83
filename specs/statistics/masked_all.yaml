op: masked_all
extends: _masked.yaml
dtypes: [bool, float32]
impl:
  numpy: np.all(x, axis, where=mask)
  jax: jnp.all(x, axis, where=mask)
output:
  dtype: bool
tolerance: exact
