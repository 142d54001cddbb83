op: vstack
extends: _pair.yaml
impl:
  numpy: np.vstack([x, y])
  jax: jnp.vstack([x, y])
