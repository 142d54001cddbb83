op: ones
extends: _made.yaml
impl:
  numpy: np.ones((n, 2), dtype)
  jax: jnp.ones((n, 2), dtype)
