op: setdiff1d
extends: _sets.yaml
impl:
  numpy: editing.sized(np.setdiff1d(x, y), size, 1)
  jax: jnp.setdiff1d(x, y, size=size, fill_value=dtype.type(1))
