op: cumprod_flat
extends: _running.yaml
dims:
  s: {rank: [0, 3], max: 9}
impl:
  numpy: np.cumprod(x)
  jax: jnp.cumprod(x)
