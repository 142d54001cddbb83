op: identity
extends: _made.yaml
impl:
  numpy: np.identity(n, dtype)
  jax: jnp.identity(n, dtype)
