op: array
extends: _pair.yaml
impl:
  numpy: np.array([x, y], ndmin=4)
  jax: jnp.array([x, y], ndmin=4)
