op: polyder
extends: _polynomial.yaml
attrs:
  order: {int: [0, m - 1]}
impl:
  numpy: np.polyder(p, order)
  jax: jnp.polyder(p, order)
