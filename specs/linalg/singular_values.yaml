op: singular_values
aliases: [svdvals]
extends: _rectangular.yaml
impl:
  numpy: np.linalg.svd(a, compute_uv=False)[..., None]
  jax: jnp.linalg.svd(a, compute_uv=False)[..., None]
