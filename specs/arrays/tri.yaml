op: tri
extends: _made.yaml
attrs:
  m: {int: [0, 40]}
  k: {int: [-5, 5]}
impl:
  numpy: np.tri(n, m, k, dtype)
  jax: jnp.tri(n, m, k, dtype)
