op: linalg_svdvals
extends: _rectangular.yaml
dims:
  m: {min: 1, max: 33}
  n: {min: 1, max: 33}
impl:
  numpy: np.linalg.svdvals(a)[..., None]
  jax: jnp.linalg.svdvals(a)[..., None]
