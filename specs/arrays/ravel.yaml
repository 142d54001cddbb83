op: ravel
extends: _array.yaml
attrs:
  order: {choice: [C, F]}
impl:
  numpy: np.ravel(x, order)
  jax: jnp.ravel(x, order)
