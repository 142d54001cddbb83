op: unique_all
extends: _sets.yaml
impl:
  numpy: editing.sized(np.unique_all(x).indices, size, 0)[:len(np.unique(x))].sum()
  jax: >-
    jnp.where((found := jnp.unique_all(x, size=size, fill_value=dtype.type(1))).counts > 0, found.indices, 0).sum()
