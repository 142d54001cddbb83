op: setxor1d
extends: _sets.yaml
impl:
  numpy: editing.sized(np.setxor1d(x, y), size, 1)
  jax: jnp.setxor1d(x, y, size=size, fill_value=dtype.type(1))
