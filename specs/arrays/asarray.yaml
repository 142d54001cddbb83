op: asarray
extends: _pair.yaml
impl:
  numpy: np.asarray([[x], [y]])
  jax: jnp.asarray([[x], [y]])
