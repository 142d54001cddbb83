op: triu
extends: _planes.yaml
attrs:
  k: {int: [-5, 5]}
impl:
  numpy: np.triu(x, k)
  jax: jnp.triu(x, k)
