op: masked_any
extends: _masked.yaml
dtypes: [bool, float32]
impl:
  numpy: np.any(x, axis, where=mask)
  jax: jnp.any(x, axis, where=mask)
output:
  dtype: bool
tolerance: exact
