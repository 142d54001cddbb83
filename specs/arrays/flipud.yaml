op: flipud
extends: _planes.yaml
impl:
  numpy: np.flipud(x)
  jax: jnp.flipud(x)
