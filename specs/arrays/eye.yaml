op: eye
extends: _made.yaml
attrs:
  m: {int: [0, 40]}
  k: {int: [-5, 5]}
impl:
  numpy: np.eye(n, m, k, dtype)
  jax: jnp.eye(n, m, k, dtype)
