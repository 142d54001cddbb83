op: fliplr
extends: _planes.yaml
impl:
  numpy: np.fliplr(x)
  jax: jnp.fliplr(x)
