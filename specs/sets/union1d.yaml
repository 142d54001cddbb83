op: union1d
extends: _sets.yaml
impl:
  numpy: editing.sized(np.union1d(x, y), size, 1)
  jax: jnp.union1d(x, y, size=size, fill_value=dtype.type(1))
