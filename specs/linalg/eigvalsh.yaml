op: eigvalsh
extends: _square.yaml
impl:
  numpy: np.linalg.eigvalsh(matrices.hermitian(a))[..., None]
  jax: jnp.linalg.eigvalsh(a)[..., None]
