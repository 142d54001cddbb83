op: inv
aliases: [MatrixInverse]
extends: _invertible.yaml
impl:
  numpy: np.linalg.inv(a)
  jax: jnp.linalg.inv(a)
