op: divmod
extends: floor_divide.yaml
impl:
  numpy: (np.floor_divide(x, y), np.mod(x, y))
  jax: jnp.divmod(x, y)
examples: []
