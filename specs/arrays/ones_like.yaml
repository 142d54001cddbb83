op: ones_like
extends: _array.yaml
impl:
  numpy: np.ones_like(x)
  jax: jnp.ones_like(x)
