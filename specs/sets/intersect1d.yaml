op: intersect1d
extends: _sets.yaml
impl:
  numpy: editing.sized(np.intersect1d(x, y), size, 1)
  jax: jnp.intersect1d(x, y, size=size, fill_value=dtype.type(1))
