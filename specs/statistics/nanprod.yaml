op: nanprod
extends: _sample.yaml
dims:
  s: {rank: [1, 4], min: 1, max: 65}
impl:
  numpy: np.where(np.isnan(x), 1, x).prod(axis)
  jax: jnp.nanprod(x, axis)
