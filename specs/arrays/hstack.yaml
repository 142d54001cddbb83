op: hstack
extends: _pair.yaml
impl:
  numpy: np.hstack([x, y])
  jax: jnp.hstack([x, y])
