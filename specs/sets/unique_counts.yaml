op: unique_counts
extends: _sets.yaml
impl:
  numpy: editing.sized(np.unique_counts(x).counts, size, 0)
  jax: jnp.unique_counts(x, size=size, fill_value=dtype.type(1)).counts
