op: arange
extends: _made.yaml
attrs:
  start: {int: [-9, 9]}
  step: {choice: [1, 3]}
impl:
  numpy: np.arange(start, start + n, step, dtype)
  jax: jnp.arange(start, start + n, step, dtype)
