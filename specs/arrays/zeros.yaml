op: zeros
extends: _made.yaml
impl:
  numpy: np.zeros((n, 2), dtype)
  jax: jnp.zeros((n, 2), dtype)
