op: unique_inverse
extends: _sets.yaml
impl:
  numpy: np.unique_inverse(x).inverse_indices
  jax: jnp.unique_inverse(x, size=size, fill_value=dtype.type(1)).inverse_indices
