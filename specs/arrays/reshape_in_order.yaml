op: reshape_in_order
extends: _array.yaml
attrs:
  order: {choice: [F, C]}
impl:
  numpy: np.reshape(x, s[::-1], order=order)
  jax: jnp.reshape(x, s[::-1], order=order)
