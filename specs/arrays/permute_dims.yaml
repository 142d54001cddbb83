op: permute_dims
extends: _array.yaml
attrs:
  keys: {int: [0, 99], per: s}
impl:
  numpy: np.permute_dims(x, tuple(np.argsort(keys).tolist()))
  jax: jnp.permute_dims(x, tuple(np.argsort(keys).tolist()))
