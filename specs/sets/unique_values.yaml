op: unique_values
extends: _sets.yaml
impl:
  numpy: editing.sized(np.unique(x), size, 1)
  jax: jnp.unique_values(x, size=size, fill_value=dtype.type(1))
