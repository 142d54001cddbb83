op: block
extends: _pair.yaml
impl:
  numpy: np.block([[x, y], [y, x]])
  jax: jnp.block([[x, y], [y, x]])
