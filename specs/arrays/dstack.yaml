op: dstack
extends: _pair.yaml
impl:
  numpy: np.dstack([x, y])
  jax: jnp.dstack([x, y])
