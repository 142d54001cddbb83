op: cumsum_flat
extends: _running.yaml
dims:
  s: {rank: [0, 3], max: 17}
impl:
  numpy: np.cumsum(x)
  jax: jnp.cumsum(x)
